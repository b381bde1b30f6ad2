import { connectStorageEmulator, getStorage } from 'firebase/storage';
import { MINUTE } from '@domain/time';
import { app } from '@web/firebase/app';
import '@web/firebase/auth';

export const storage = getStorage(app);
if (LOCAL_STACK) connectStorageEmulator(storage, '127.0.0.1', LOCAL_STACK.storagePort);
// The SDK would keep someone waiting for ten minutes before it said that the network is down.
storage.maxUploadRetryTime = storage.maxOperationRetryTime = MINUTE / 2;
