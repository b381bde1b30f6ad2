import type { DocumentReference, WithFieldValue } from 'firebase-admin/firestore';

/** A transaction or a batch: whatever makes a write part of the change that causes it. */
export interface Writer {
  create<Data extends object>(
    ref: DocumentReference<Data, Data>,
    data: WithFieldValue<Data>,
  ): unknown;
}
