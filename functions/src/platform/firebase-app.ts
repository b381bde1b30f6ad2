import { getApps, initializeApp } from 'firebase-admin/app';

export const app = getApps().find(({ name }) => name === '[DEFAULT]') ?? initializeApp();
