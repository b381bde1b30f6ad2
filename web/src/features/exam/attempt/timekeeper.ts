import { SECOND } from '@domain/time';
import { createStore } from '@web/firebase/store';
import type { DeviceCopy } from '../device/device-copy';
import {
  advanceClock,
  clockAfterReload,
  deviceClocks,
  type ClockReading,
} from '../device/exam-clock';

const TICK = SECOND / 4;

interface Alarms {
  /** The server should be asked for its time. */
  onDoubt: () => void;
  onSecond: (left: number, before: number | null) => void;
}

/** Counts down to an attempt's deadline by the server's time. */
export function createTimekeeper(copy: DeviceCopy, { onDoubt, onSecond }: Alarms) {
  /** Null when untimed. */
  const secondsLeft = createStore<number | null>(null);
  /** Apart from the seconds, so that the paper is not redrawn with each of them. */
  const isTimeUp = createStore(false);
  let running: { deadline: number; reading: ClockReading } | undefined;
  let timer: number | undefined;
  let wasHidden = false;

  function tick() {
    if (!running) return;
    const { deadline } = running;
    const advanced = advanceClock(running.reading, deviceClocks(), { deadline, wasHidden });
    const { reading } = advanced;
    running.reading = reading;
    wasHidden = document.hidden;
    const before = secondsLeft.get();
    const left = Math.max(0, Math.ceil((deadline - reading.server) / SECOND));
    if (left !== before || advanced.isInDoubt) copy.write('clock', reading);
    if (advanced.isInDoubt) onDoubt();
    if (left === before) return;
    secondsLeft.set(left);
    isTimeUp.set(left === 0);
    onSecond(left, before);
  }

  function stop() {
    clearInterval(timer);
    running = undefined;
  }

  function start(deadline: number, reading: ClockReading) {
    stop();
    running = { deadline, reading };
    timer = window.setInterval(tick, TICK);
    copy.write('clock', reading);
    tick();
  }

  return {
    secondsLeft,
    isTimeUp,
    tick,
    stop,
    /** The time is as old as the reply's journey, so the clock errs in the candidate's favour. */
    set(deadline: number | null, serverTime: number) {
      if (deadline !== null) start(deadline, { ...deviceClocks(), server: serverTime });
    },
    moveDeadline(deadline: number | null) {
      if (running && deadline !== null) start(deadline, running.reading);
    },
    restore(deadline: number | null) {
      const last = copy.read('clock');
      if (deadline !== null && last) {
        start(deadline, clockAfterReload(last, deviceClocks(), deadline));
      }
    },
  };
}
