import { app } from '../firebase-app';

/** Loaded on first use: most calls never touch Storage, and its SDK slows a cold start. */
export async function openBucket() {
  const { getStorage } = await import('firebase-admin/storage');
  return getStorage(app).bucket();
}
