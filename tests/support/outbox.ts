import { db } from '../../tools/drivers/actors';
import { runSchedule } from '../../tools/drivers/stack';

const urgentTo = (to: string) =>
  db.collection('outbox/urgent/messages').where('to', '==', to).get();

/** The urgent outbox's records for a mobile or an address, sent or not, oldest first. */
export async function messagesQueuedFor(to: string) {
  return (await urgentTo(to)).docs
    .map((doc) => doc.data())
    .sort((a, b) => a.createdAt - b.createdAt);
}

/** Makes a recipient's failed messages due now, and runs the schedule. */
export async function retryOutbox(to: string) {
  const waiting = (await urgentTo(to)).docs.filter(
    (doc) => doc.get('lastError') && doc.get('dueAt'),
  );
  await Promise.all(waiting.map(({ ref }) => ref.update({ dueAt: 0 })));
  await runSchedule();
}
