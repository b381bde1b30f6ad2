import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { DATABASE, PROJECT_ID } from './addresses';
import { sendJson } from './emulators';
import { commit, type LateWrites } from './late-writes';
import type { Stack } from './stack';

/** The watch's own documents, each deleted a moment after it is made. */
const MARKERS = 'launcherMarkers';
const SILENCE_MS = 5000;
/** Events can overtake one another by a little. */
const STRAGGLERS_MS = 200;

export type ChangeWatch = ReturnType<typeof watchChanges>;

/**
 * Knows whether Firestore, Auth or Storage has changed since the last save, at no cost while none
 * does. Firestore tells through a trigger on every document, which is lifted once it has fired, so
 * that a job's thousands of writes do not each pay for it.
 */
export function watchChanges(stack: Stack) {
  // Nothing is known until the first save has set the trigger.
  let changedAt: number | undefined = performance.now();
  let isTriggerSet = false;
  let lastHeardAt = 0;
  let writtenInExport: Set<string> | undefined;
  const markersHeard = new Set<string>();

  const noteChange = () => void (changedAt ??= performance.now());

  const inOrder = pLimit(1);
  async function setTrigger(wanted: boolean): Promise<void> {
    isTriggerSet = wanted;
    const url = `${stack.firestoreUrl}/emulator/v1/projects/${PROJECT_ID}/triggers/chayan-writes`;
    await inOrder(sendJson, 'PUT', url, {
      // The first generation's kind, whose events are JSON.
      eventTrigger: {
        service: 'firestore.googleapis.com',
        eventType: 'providers/cloud.firestore/eventTypes/document.write',
        // A trigger cannot be removed, only pointed at nothing.
        resource: `${DATABASE}/documents/${wanted ? '{path=**}' : `${MARKERS}/none`}`,
      },
    });
  }

  function liftSpentTrigger(): void {
    if (!isTriggerSet || writtenInExport || changedAt === undefined) return;
    // Left in place, it is only slower.
    setTrigger(false).catch(() => undefined);
  }

  stack.onWrite(({ document }) => {
    if (document) lastHeardAt = performance.now();
    if (document?.startsWith(`${MARKERS}/`)) return void markersHeard.add(document);
    if (document) writtenInExport?.add(document);
    noteChange();
    liftSpentTrigger();
  });

  /** Gives a time by which every write has been heard of, unless the trigger is silent. */
  async function catchUp(): Promise<string | undefined> {
    const marker = `${MARKERS}/${randomUUID()}`;
    const name = `${DATABASE}/documents/${marker}`;
    markersHeard.clear();
    const time = await commit(stack, [{ update: { name } }]);
    await commit(stack, [{ delete: name }]);
    lastHeardAt = performance.now();
    while (!markersHeard.has(marker)) {
      if (performance.now() - lastHeardAt > SILENCE_MS) return undefined;
      await sleep(20);
    }
    await sleep(STRAGGLERS_MS);
    return time;
  }

  return {
    /** When the oldest unsaved change was made, by `performance.now()`. */
    changedAt: () => changedAt,
    noteChange,
    /** For new emulators, which have no trigger until the next save sets it. */
    startOver: () => void (changedAt = performance.now()),

    /** Runs Firestore's export, from whose start changes count anew, and gives what it overlapped. */
    async duringExport(runExport: () => Promise<unknown>): Promise<LateWrites | undefined> {
      const written = (writtenInExport = new Set());
      try {
        await setTrigger(true);
        changedAt = undefined;
        await runExport();
        const readTime = await catchUp();
        // An emulator that reports no writes is saved as if it always had some.
        if (!readTime) return void noteChange();
        return { paths: [...written], readTime };
      } finally {
        writtenInExport = undefined;
        liftSpentTrigger();
      }
    },
  };
}
