import { fork } from 'node:child_process';
import { once } from 'node:events';
import { formatNumber } from '../../../functions/src/domain/text/number-text';
import { withBackend } from '../backend';
import type { Figure } from '../bench';
import { releasedRecords } from '../released-records';
import { scaled } from '../scale';
import { progress, timed } from '../stopwatch';

const [SMALL, LARGE] = [scaled(10_000), scaled(100_000)];

function migrate() {
  return timed(async () => {
    const script = new URL('../migration-process.ts', import.meta.url);
    const child = fork(script, { execArgv: ['--import=tsx'] });
    const [peak] = (await Promise.race([once(child, 'message'), once(child, 'exit')])) as [number];
    if (child.exitCode || child.signalCode) throw new Error('The migration failed');
    return peak;
  });
}

export function measure(): Promise<Figure[]> {
  process.env.CHAYAN_HEAVY_EMULATOR = 'true';
  return withBackend(async () => {
    const { writeAll } = await import('../seeding');
    const { DATA_FORMAT } = await import('../../../functions/src/domain/data-format');
    const { formatStamp } = await import('../../../functions/src/platform/database/format-stamp');
    const { applicants } = await import('../../../functions/src/records/collections');
    const records = await releasedRecords();
    const figures: Figure[] = [];
    for (const size of [SMALL, LARGE]) {
      const name = `${formatNumber(size)} applicants`;
      progress(`Storing ${name}`);
      await writeAll(records(size));
      await formatStamp.set({ version: 1 });
      const { seconds, result: peak } = await migrate();
      const migrated = await applicants.where('format', '==', DATA_FORMAT).count().get();
      if (migrated.data().count !== size) throw new Error(`Not all of ${name} were migrated`);
      figures.push(
        { name: `Migrate ${name}`, value: seconds, unit: 's', goal: 300 },
        { name: `Migrate ${name}: peak memory`, value: peak, unit: 'MiB', goal: 512 },
      );
    }
    return figures;
  });
}
