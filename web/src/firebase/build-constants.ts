export interface LocalStack {
  projectId: string;
  storageBucket: string;
  authUrl: string;
  firestorePort: number;
  storagePort: number;
  inboxUrl: string;
}

// The build puts values in place of these.
declare global {
  const LOCAL_STACK: LocalStack | null;
  const APP_CHECK_SITE_KEY: string | null;
}
