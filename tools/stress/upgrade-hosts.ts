import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { unpackLastRelease } from '../drivers/last-release';
import { loadRules, sendJson } from '../stack/emulators';
import { serveFunctions } from '../stack/functions-framework';
import type { Stack } from '../stack/stack';

const FUNCTIONS = ['candidateCalls', 'adminCalls', 'razorpayWebhook', 'everyMinute'] as const;
type FunctionName = (typeof FUNCTIONS)[number];

/** How long a replaced instance goes on being sent half of the requests. */
const OVERLAP = 2000;

/** Gives the emulators the last release's rules and sample portal, and runs both releases' functions. */
export async function hostBothReleases(
  stack: Stack,
  release: ReturnType<typeof unpackLastRelease>,
) {
  const content = await readFile(join(release.folder, 'firestore.rules'), 'utf8');
  const rulesUrl = `${stack.firestoreUrl}/emulator/v1/projects/${stack.projectId}:securityRules`;
  await sendJson('PUT', rulesUrl, { rules: { files: [{ name: 'firestore.rules', content }] } });

  const workDir = join(release.folder, 'built');
  const prepare = `
    await (await import('./tools/stack/builds.ts')).buildFunctions(${JSON.stringify(workDir)});
    await (await import('./tools/sample/load-sample.ts')).loadSampleData({ applicants: 0 });
    process.exit(0);`;
  execFileSync(process.execPath, ['--import=tsx', '--input-type=module', '-e', prepare], {
    cwd: release.folder,
    stdio: 'inherit',
  });
  const [before, after] = await Promise.all([
    serveFunctions({ ...stack, workDir }, FUNCTIONS),
    serveFunctions(stack, FUNCTIONS),
  ]);

  const deployedAt = new Map<FunctionName, number>();
  let requests = 0;
  return {
    urlOf(name: FunctionName): string {
      const age = Date.now() - (deployedAt.get(name) ?? Infinity);
      const isReplaced = age > OVERLAP || (age >= 0 && requests++ % 2 === 0);
      return (isReplaced ? after : before).urls[name];
    },
    deploy: async (only = 'firestore,functions'): Promise<void> => {
      await sleep(OVERLAP);
      const parts = only.split(',');
      if (parts.includes('firestore')) await loadRules(stack);
      for (const name of FUNCTIONS) {
        const isNamed = parts.includes('functions') || parts.includes(`functions:${name}`);
        if (isNamed && !deployedAt.has(name)) deployedAt.set(name, Date.now());
      }
    },
    close: () => Promise.all([before.close(), after.close()]),
  };
}

export type Hosts = Awaited<ReturnType<typeof hostBothReleases>>;
