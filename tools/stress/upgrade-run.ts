import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../functions/src/domain/time';
import { STEPS } from '../../functions/src/migrations/steps';
import { db } from '../../functions/src/platform/database/firestore';
import { createSignIn } from '../../functions/src/records/sign-in-accounts';
import { signIn } from '../bench/callers';
import { indexes } from '../bench/scale';
import { unpackLastRelease, type ReleasedSamples } from '../drivers/last-release';
import { writeRecords } from '../sample/load-sample';
import { seededRandom } from '../sample/seeded-random';
import { sendJson } from '../stack/emulators';
import type { Stack } from '../stack/stack';
import { standInAt } from '../stand-ins/razorpay/controls';
import { upgradeLivePortal } from '../upgrade/live-upgrade';
import { hostBothReleases, type Hosts } from './upgrade-hosts';
import { payFee, sitTimedExam, sitUntimedTest } from './upgrade-people';

const PARTS = [
  ['PaymentSuccess', sitTimedExam],
  ['registered', sitUntimedTest],
  ['initialExamPassed', payFee],
] as const;
const PASSWORD = 'SamplePassword23';
const EXAM_SECONDS = 20;
/** The upgrade's waits are cut to this share, which the quick local requests allow. */
const TIME_SCALE = 1 / 20;
/** The upgrade announces six stages, and each person acts within three seconds of one. */
const STAGES = 6;

function runScheduleOn(hosts: Hosts) {
  const run = () => sendJson('POST', hosts.urlOf('everyMinute'));
  let isStopped = false;
  const running = (async () => {
    while (!isStopped) await Promise.all([run(), sleep(SECOND)]);
    await run();
  })();
  return () => ((isStopped = true), running);
}

/** Upgrades a portal that runs the last release's own code, while people sit exams and pay on it. */
export async function upgradeUnderTraffic(
  stack: Stack,
  { seed, count }: { seed: string; count: number },
) {
  const release = unpackLastRelease();
  const samples = await release.load<ReleasedSamples>('tools/sample/sample-applicant.ts');
  const hosts = await hostBothReleases(stack, release);
  try {
    const gateway = standInAt(stack.razorpayUrl);
    await gateway('behave', { webhooks: 'held' });
    await db.doc('settings/portal').update('finalExam.durationSeconds', EXAM_SECONDS);

    const random = seededRandom(`upgrade ${seed}`);
    const tally: Record<string, number> = {};
    const note = (happening: string) => void (tally[happening] = (tally[happening] ?? 0) + 1);
    const events = new EventTarget();
    setMaxListeners(count, events);
    const when = (name: string) => new Promise((resolve) => events.addEventListener(name, resolve));
    const reopened = when('reopened');

    const visits = [];
    for (const index of indexes(0, count)) {
      const [stage, play] = PARTS[index % PARTS.length] ?? PARTS[0];
      const choices = { stage, registeredAt: Date.now() - 45 * MINUTE };
      const {
        applicant: { id },
        records,
      } = samples.sampleApplicant(index, Date.now(), choices);
      await Promise.all([writeRecords(records), createSignIn(id, PASSWORD, 'user')]);
      const session = await signIn(stack, { id, password: PASSWORD });
      const [atStage, delay] = [1 + (Math.floor(index / PARTS.length) % STAGES), random() * 3000];
      const cue = when(String(atStage)).then(() => sleep(delay));
      const playing = play({ stack, hosts, id, session, cue, reopened, note });
      if (play !== sitTimedExam) await playing;
      visits.push({ id, playing });
    }

    // With the gateway's API down, its webhooks are the only news of a payment.
    await gateway('faults', { faults: [{ fault: 'unavailable', times: Number.MAX_SAFE_INTEGER }] });
    const stopSchedule = runScheduleOn(hosts);
    const say = (line: string) => {
      console.log(line);
      events.dispatchEvent(new Event(/^(\d) of /.exec(line)?.[1] ?? 'progress'));
    };
    const shortSleep = (milliseconds: number) => sleep(milliseconds * TIME_SCALE);
    const portal = { projectDir: stack.workDir, deploy: hosts.deploy, sleep: shortSleep, say };
    await upgradeLivePortal({ version: 1 }, portal);
    events.dispatchEvent(new Event('reopened'));
    await sleep(4 * SECOND);
    await stopSchedule();

    const losses: string[] = [];
    for (const { id, playing } of visits) {
      const loss = await (await playing)();
      if (loss) losses.push(`${id} ${loss}`);
    }
    for (const { walk, format } of STEPS) {
      if (!(await walk.isComplete(format)))
        losses.push(`Some ${walk.subject} are in the old format`);
    }
    return { tally, losses };
  } finally {
    await hosts.close();
  }
}
