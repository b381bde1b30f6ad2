import { SMS_TEMPLATES } from '../../functions/src/domain/messages/sms-templates';
import { HOST, urlOf, type Ports } from './ports';

export const PROJECT_ID = 'demo-chayan';
export const DATABASE = `projects/${PROJECT_ID}/databases/(default)`;
const REGION = 'asia-south1';
export const CALLABLES = ['publicCalls', 'candidateCalls', 'adminCalls'] as const;

const STORAGE_BUCKET = `${PROJECT_ID}.appspot.com`;

export type StackAddresses = ReturnType<typeof addressesOf>;

export function addressesOf(ports: Ports, hostingPort: number) {
  return {
    projectId: PROJECT_ID,
    storageBucket: STORAGE_BUCKET,
    portalUrl: urlOf(ports.portal),
    hostingUrl: urlOf(hostingPort),
    inboxUrl: urlOf(ports.inbox),
    authUrl: urlOf(ports.auth),
    firestorePort: ports.firestore,
    firestoreUrl: urlOf(ports.firestore),
    storagePort: ports.storage,
    storageUrl: urlOf(ports.storage),
    /** A function in the Functions emulator is at `${functionsUrl}/${name}`. */
    functionsUrl: `${urlOf(ports.functions)}/${PROJECT_ID}/${REGION}`,
    hubUrl: urlOf(ports.hub),
    smtpUrl: `smtp://${HOST}:${ports.smtp}`,
    razorpayUrl: urlOf(ports.razorpay),
    msg91Url: urlOf(ports.msg91),
  };
}

export type LocalStack = ReturnType<typeof localStackOf>;

/** What a local web build is told. */
export function localStackOf(addresses: StackAddresses) {
  const { projectId, storageBucket, authUrl, firestorePort, storagePort, inboxUrl } = addresses;
  return { projectId, storageBucket, authUrl, firestorePort, storagePort, inboxUrl };
}

export function localSettings(addresses: StackAddresses) {
  return {
    RAZORPAY_KEY_ID: 'rzp_test_standin',
    RAZORPAY_API_URL: addresses.razorpayUrl,
    RAZORPAY_CHECKOUT_URL: `${addresses.razorpayUrl}/v1/checkout.js`,
    MSG91_API_URL: addresses.msg91Url,
    MSG91_TEMPLATE_IDS: Object.keys(SMS_TEMPLATES)
      .map((name) => `${name}=${name}`)
      .join(','),
    MAIL_FROM: 'Chayan <no-reply@chayan.invalid>',
    PORTAL_URL: addresses.portalUrl,
    MIN_INSTANCES: '0',
    APP_CHECK: 'off',
  };
}

export function localSecrets(addresses: StackAddresses, portalSecret: string) {
  return {
    RAZORPAY_KEY_SECRET: 'sample-razorpay-key-secret',
    RAZORPAY_WEBHOOK_SECRET: 'sample-razorpay-webhook-secret',
    MSG91_AUTH_KEY: 'sample-msg91-auth-key',
    SMTP_URL: addresses.smtpUrl,
    PORTAL_SECRET: portalSecret,
  };
}

/** Points firebase-admin at the emulators, in a process that the Functions emulator did not start. */
export function emulatorEnvironment(addresses: StackAddresses) {
  return {
    GCLOUD_PROJECT: PROJECT_ID,
    FIREBASE_CONFIG: JSON.stringify({ projectId: PROJECT_ID, storageBucket: STORAGE_BUCKET }),
    FIRESTORE_EMULATOR_HOST: new URL(addresses.firestoreUrl).host,
    FIREBASE_AUTH_EMULATOR_HOST: new URL(addresses.authUrl).host,
    FIREBASE_STORAGE_EMULATOR_HOST: new URL(addresses.storageUrl).host,
    FUNCTIONS_EMULATOR: 'true',
    METADATA_SERVER_DETECTION: 'none',
  };
}
