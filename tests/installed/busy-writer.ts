import { setTimeout as sleep } from 'node:timers/promises';
import { DATABASE, type StackAddresses } from '../../tools/stack/addresses';
import { sendJson } from '../../tools/stack/emulators';
import { commit } from '../../tools/stack/late-writes';
import { standInAt } from '../../tools/stand-ins/razorpay/controls';

const COLLECTION = `${DATABASE}/documents/busyWriter`;
export const DOCUMENTS = 10;

/**
 * Until told to stop, makes an order at the gateway and then notes it in several documents with one
 * commit. What a save holds of them shows its age, and whether it is whole.
 */
export function startBusyWriter(portal: StackAddresses): () => Promise<void> {
  async function write() {
    const order = await standInAt(portal.razorpayUrl)('dashboard-order', { amount: 100 });
    const note = JSON.stringify({ orderId: order.id, at: Date.now() });
    const updates = Array.from({ length: DOCUMENTS }, (_, index) => ({
      update: { name: `${COLLECTION}/प्रति ${index}`, fields: { note: { stringValue: note } } },
    }));
    await commit(portal, updates);
  }
  let isStopped = false;
  const writing = (async () => {
    // It is meant to be cut off by a kill.
    while (!isStopped) await Promise.all([write().catch(() => undefined), sleep(100)]);
  })();
  return () => ((isStopped = true), writing);
}

export async function readNotes({ firestoreUrl }: StackAddresses) {
  const response = await sendJson('GET', `${firestoreUrl}/v1/${COLLECTION}?pageSize=100`);
  const { documents = [] } = await response.json();
  return documents.map(({ fields }) => JSON.parse(fields.note.stringValue)) as {
    orderId: string;
    at: number;
  }[];
}
