import { Advice } from '../stack/advice';
import type { OperatorConfig } from './operator-config';

const NO_CREDENTIALS =
  'No Google credentials work here: run `gcloud auth application-default login` and try again.';

/** Turns what Google's libraries throw into something that an operator can act on. */
export function adviceFor(error: Error & { code?: string | number }): Advice {
  if (error instanceof Advice) return error;
  if (error.code === 'auth/configuration-not-found') {
    return new Advice(
      'Authentication is not set up in this project: turn on Email/Password in the Firebase console.',
    );
  }
  const hasNoCredentials =
    error.code === 'app/invalid-credential' ||
    /default credentials|invalid_grant/.test(error.message);
  return new Advice(hasNoCredentials ? NO_CREDENTIALS : error.message);
}

/** Points firebase-admin at the operator's project. Call it before importing code that loads that. */
export function useProject(file: string, config: OperatorConfig, storageBucket?: string): void {
  const { FIREBASE_PROJECT_ID: projectId, PORTAL_URL, PORTAL_SECRET } = config;
  if (!projectId || !PORTAL_URL || !PORTAL_SECRET) {
    throw new Advice(`${file} must set FIREBASE_PROJECT_ID, PORTAL_URL and PORTAL_SECRET.`);
  }
  Object.assign(process.env, {
    FIREBASE_CONFIG: JSON.stringify({ projectId, storageBucket }),
    GCLOUD_PROJECT: projectId,
    // The Auth API refuses a person's own credentials unless they name a project to count against.
    GOOGLE_CLOUD_QUOTA_PROJECT: projectId,
    PORTAL_URL,
    PORTAL_SECRET,
  });
}

/** Hosting names the project's bucket. Undefined before the first deploy, or if it is out of reach. */
async function bucketOf({ PORTAL_URL, FIREBASE_PROJECT_ID }: OperatorConfig) {
  try {
    const signal = AbortSignal.timeout(15_000);
    const reply = await fetch(`${PORTAL_URL}/__/firebase/init.json`, { signal });
    const { projectId, storageBucket } = (await reply.json()) as Partial<Record<string, string>>;
    return projectId === FIREBASE_PROJECT_ID ? storageBucket : undefined;
  } catch {
    return undefined;
  }
}

/** Connects to the operator's project, and gives its stamp if it has an upgrade to begin or finish. */
export async function findPendingUpgrade(file: string, config: OperatorConfig) {
  const bucket = await bucketOf(config);
  useProject(file, config, bucket);
  const { pendingUpgrade } = await import('../upgrade/run-steps');
  const stamp = await pendingUpgrade().catch((error: Error) => Promise.reject(adviceFor(error)));
  if (!stamp || bucket) return stamp;
  throw new Advice(
    `The data needs migrating, and ${config.PORTAL_URL} did not answer as the portal of ${config.FIREBASE_PROJECT_ID}, so its bucket is not known. Check PORTAL_URL and your connection. Nothing was changed.`,
  );
}
