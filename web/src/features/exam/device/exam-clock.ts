import { MINUTE, SECOND } from '@domain/time';

/** The server's time at one moment, and what the device's two clocks said then. */
export interface ClockReading {
  server: number;
  /** Runs through sleep and reloads, but anyone can set it. */
  wall: number;
  /** Cannot be set, but may stop in sleep, and starts afresh with each page. */
  steady: number;
}

export type DeviceClocks = Omit<ClockReading, 'server'>;

export const deviceClocks = (): DeviceClocks => ({ wall: Date.now(), steady: performance.now() });

const NOISE = 2 * SECOND;
const LONGEST_LIKELY_NAP = 25 * MINUTE;

/**
 * A leap of the wall clock while the page was away is either time that passed or a changed clock.
 * Until the server says which, one that would end the exam at a stroke is not believed: going on
 * too long costs nothing, as the server keeps the deadline, and stopping too soon costs marks.
 */
function believed(leap: number, timeLeft: number): number {
  return leap > 0 && leap < Math.max(timeLeft, LONGEST_LIKELY_NAP) ? leap : 0;
}

/** `isInDoubt` asks for the server's time. */
export function advanceClock(
  last: ClockReading,
  now: DeviceClocks,
  { deadline, wasHidden }: { deadline: number; wasHidden: boolean },
) {
  const server = last.server + now.steady - last.steady;
  const leap = now.wall - last.wall - (now.steady - last.steady);
  const isInDoubt = Math.abs(leap) > NOISE;
  const slept = wasHidden && isInDoubt ? believed(leap, deadline - server) : 0;
  return { reading: { ...now, server: server + slept }, isInDoubt };
}

export function clockAfterReload(last: ClockReading, now: DeviceClocks, deadline: number) {
  return { ...now, server: last.server + believed(now.wall - last.wall, deadline - last.server) };
}
