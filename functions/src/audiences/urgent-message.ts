import { isDataCurrent } from '../platform/database/format-stamp';
import { deliver } from '../features/messages/deliver';
import { outboxLane } from '../platform/background/outbox';

export async function serve({ params }: { params: { messageId: string } }): Promise<void> {
  // The schedule sends what an upgrade held up.
  if (!(await isDataCurrent())) return;
  const message = await outboxLane('urgent').doc(params.messageId).get();
  // Later tries belong to the schedule, and a trigger can fire twice.
  if (message.data()?.tries === 0) await deliver(message);
}
