import { randomUUID } from 'node:crypto';
import {
  commitImport,
  exportApplicants,
  previewImport,
} from '../../../functions/src/domain/calls/spreadsheet-calls';
import { questionSheet } from '../../../functions/src/features/spreadsheets/question-sheet';
import { writeWorkbook } from '../../../functions/src/platform/workbook';
import { sampleApplicant } from '../../sample/sample-applicant';
import { SAMPLE_QUESTIONS } from '../../sample/sample-questions';
import { secondsSince, withAdminRig } from '../admin-rig';
import type { Figure } from '../bench';

const APPLICANTS = 100_000;
const SEED_BATCH = 500;

/** The sample questions, in both languages, numbered so that each is new to the bank. */
async function questionFile(count: number, label: string): Promise<string> {
  const rounds = Array.from({ length: Math.ceil(count / SAMPLE_QUESTIONS.length) }, (_, round) =>
    SAMPLE_QUESTIONS.map((question) => ({
      ...question,
      text: { ...question.text, en: `${label}.${round} ${question.text.en}` },
    })),
  );
  return (await writeWorkbook([questionSheet(rounds.flat().slice(0, count))])).bytes.toString(
    'base64',
  );
}

async function seedApplicants(): Promise<void> {
  const { writeRecords } = await import('../../sample/load-sample');
  const now = Date.now();
  let writing = Promise.resolve();
  for (let from = 0; from < APPLICANTS; from += SEED_BATCH) {
    const batch = Array.from(
      { length: SEED_BATCH },
      (_, offset) => sampleApplicant(from + offset, now).applicant,
    );
    await writing;
    writing = writeRecords(batch.map((applicant) => [`applicants/${applicant.id}`, applicant]));
  }
  await writing;
}

export function measure(): Promise<Figure[]> {
  return withAdminRig(async ({ call, finish }) => {
    const timeImport = async (count: number, label: string) => {
      const base64 = await questionFile(count, label);
      const start = performance.now();
      const { importId, added } = await call(previewImport, { fileName: 'bench.xlsx', base64 });
      if (!importId || added.total !== count)
        throw new Error(`${added.total} of ${count} were read`);
      await finish(await call(commitImport, { importId }));
      return secondsSince(start);
    };

    for (const label of ['warm-1', 'warm-2']) await timeImport(1000, label);
    const small = await timeImport(1000, 'small');
    const large = await timeImport(10_000, 'large');

    await seedApplicants();
    const start = performance.now();
    const exported = await finish(
      await call(exportApplicants, { requestId: randomUUID(), filter: {} }),
    );
    const exportSeconds = secondsSince(start);
    const { rows } = exported.result;
    if (rows !== APPLICANTS) throw new Error(`${rows} of ${APPLICANTS} were exported`);

    return [
      { name: 'Import 1,000 questions', value: small, unit: 's', goal: 1, moodle: 3.3 },
      { name: 'Import 10,000 questions', value: large, unit: 's', goal: 10 },
      { name: 'Export 100,000 applicants', value: exportSeconds, unit: 's', goal: 60 },
      { name: 'Export, peak memory', value: exported.peakMemory, unit: 'MiB', goal: 1024 },
    ];
  });
}
