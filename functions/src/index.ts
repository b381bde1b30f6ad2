import { onDocumentCreated } from 'firebase-functions/firestore';
import { onCall, onRequest, type CallableRequest } from 'firebase-functions/https';
import { setGlobalOptions } from 'firebase-functions/options';
import { onSchedule } from 'firebase-functions/scheduler';
import { assertFitToRun, type SecretName } from './platform/config';

setGlobalOptions({ region: 'asia-south1', memory: '512MiB' });

const PAYING: SecretName[] = ['PORTAL_SECRET', 'RAZORPAY_KEY_SECRET'];
const SENDING: SecretName[] = ['PORTAL_SECRET', 'SMTP_URL', 'MSG91_AUTH_KEY'];
const WEBHOOK: SecretName[] = [...PAYING, 'RAZORPAY_WEBHOOK_SECRET'];
const SCHEDULE: SecretName[] = [...SENDING, 'RAZORPAY_KEY_SECRET'];

const minInstances = Number(process.env.MIN_INSTANCES || 0);
/** Unset, Cloud Run chooses a ceiling. Any number of ours could be past a new project's quota. */
const mostInstances = process.env.MAX_INSTANCES && {
  maxInstances: Number(process.env.MAX_INSTANCES),
};
const enforceAppCheck = process.env.APP_CHECK !== 'off';

const preparations = new Map<string | undefined, () => Promise<unknown>>();

/** Each function loads only its own code, and only once its configuration has passed. */
function serving<Input extends unknown[], Output>(
  name: string,
  secrets: SecretName[],
  load: () => Promise<{ serve: (...input: Input) => Promise<Output> }>,
) {
  async function prepare() {
    assertFitToRun(secrets);
    const { isDataCurrent } = await import('./platform/database/format-stamp');
    // Also opens the connection to Firestore.
    const [{ serve }] = await Promise.all([load(), isDataCurrent()]);
    return serve;
  }
  let preparing: ReturnType<typeof prepare> | undefined;
  const prepared = () =>
    (preparing ??= prepare().catch((error: unknown) => {
      preparing = undefined;
      throw error;
    }));
  preparations.set(name, prepared);
  return async (...input: Input) => (await prepared())(...input);
}

export const publicCalls = onCall(
  { secrets: ['PORTAL_SECRET'], enforceAppCheck, minInstances, ...mostInstances },
  serving<[CallableRequest], unknown>(
    'publicCalls',
    ['PORTAL_SECRET'],
    () => import('./audiences/public'),
  ),
);

// No App Check: it can refuse a whole network, and a candidate's account was made behind it.
export const candidateCalls = onCall(
  { secrets: PAYING, minInstances, ...mostInstances },
  serving<[CallableRequest], unknown>(
    'candidateCalls',
    PAYING,
    () => import('./audiences/candidate'),
  ),
);

export const adminCalls = onCall(
  { secrets: PAYING, enforceAppCheck, memory: '1GiB', concurrency: 10 },
  serving<[CallableRequest], unknown>('adminCalls', PAYING, () => import('./audiences/admin')),
);

export const razorpayWebhook = onRequest(
  { secrets: WEBHOOK },
  serving('razorpayWebhook', WEBHOOK, () => import('./audiences/webhook')),
);

export const everyMinute = onSchedule(
  { schedule: 'every 1 minutes', secrets: SCHEDULE, memory: '1GiB', timeoutSeconds: 120 },
  serving('everyMinute', SCHEDULE, () => import('./audiences/schedule')),
);

export const sendUrgentMessage = onDocumentCreated(
  { document: 'outbox/urgent/messages/{messageId}', secrets: SENDING },
  serving('sendUrgentMessage', SENDING, () => import('./audiences/urgent-message')),
);

export const runJob = onDocumentCreated(
  {
    document: 'jobs/{jobId}/runs/{run}',
    secrets: PAYING,
    memory: '1GiB',
    concurrency: 1,
    timeoutSeconds: 540,
  },
  serving('runJob', PAYING, () => import('./audiences/job')),
);

// The runtime names the function that this instance serves. Preparing it now spares the first
// caller, above all on an instance that is kept warm. A failure is met again, and logged, then.
// Not awaited, as the emulator cannot load a module with a top-level await.
void preparations
  .get(process.env.FUNCTION_TARGET)?.()
  .catch(() => undefined);
