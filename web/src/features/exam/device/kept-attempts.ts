import { deviceStorage } from '@web/firebase/browser-storage';

/** The attempts that have a copy on this device. Every page asks, so this needs none of the exam's code. */
export function keptAttemptIds(): string[] {
  return deviceStorage
    .keys()
    .flatMap((key) => /^chayan\.exam\.(.+)\.journal$/.exec(key)?.[1] ?? []);
}
