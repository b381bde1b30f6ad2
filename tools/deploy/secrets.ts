import { SECRET_NAMES } from '../../functions/src/platform/config';
import { Advice } from '../stack/advice';
import type { OperatorConfig } from './operator-config';

/** Runs one Firebase CLI command on the project, with `input` on its standard input. */
export type FirebaseCommand = (args: string[], input?: string) => { ok: boolean; output: string };

/** Brings Secret Manager into line with the configuration, and gives the names that it changed. */
export function uploadSecrets(config: OperatorConfig, firebase: FirebaseCommand): string[] {
  const changed = SECRET_NAMES.filter((name) => {
    const { ok, output } = firebase(['functions:secrets:access', name]);
    if (!ok && /HTTP Error: 404/.test(output)) return true;
    if (!ok) throw new Advice(`The secret ${name} could not be read.\n${output.trim()}`);
    if (output.split(/\r?\n/).includes(config[name] ?? '')) return false;
    if (name !== 'PORTAL_SECRET') return true;
    throw new Advice(
      "PORTAL_SECRET differs from the project's, and the stored data depends on it. Put back the one that `firebase functions:secrets:access PORTAL_SECRET` prints.",
    );
  });
  for (const name of changed) {
    const { ok, output } = firebase(['functions:secrets:set', name, '--data-file=-'], config[name]);
    if (!ok) throw new Advice(`The secret ${name} could not be stored.\n${output.trim()}`);
  }
  return changed;
}
