import pLimit from 'p-limit';
import { SHARDS } from '../../domain/shards';
import type { Chore } from '../../platform/background/chores';
import { LANES, outboxLane } from '../../platform/background/outbox';
import { deliver } from './deliver';

const PAGE = 500;
const AT_ONCE = 50;

export const messageChores: Chore[] = LANES.map((lane) => ({
  name: `send ${lane} messages`,
  async run({ now, until }) {
    const due = outboxLane(lane).where('shard', 'in', SHARDS).where('dueAt', '<=', now);
    const limit = pLimit(AT_ONCE);
    while (Date.now() < until) {
      // Trying a message moves it out of this query.
      const page = await due.orderBy('dueAt').limit(PAGE).get();
      const sendInTime = (message: (typeof page.docs)[number]) =>
        Date.now() < until ? deliver(message) : undefined;
      await Promise.all(page.docs.map((message) => limit(sendInTime, message)));
      if (page.size < PAGE) return;
    }
  },
}));
