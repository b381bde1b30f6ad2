import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { signInAddress } from '../../../functions/src/domain/account-id';
import type { Contract, InputOf, OutputOf } from '../../../functions/src/domain/calls/contract';
import {
  commitImport,
  exportApplicants,
  previewImport,
} from '../../../functions/src/domain/calls/spreadsheet-calls';
import type { ExportFile } from '../../../functions/src/domain/export-file';
import { questionSheet } from '../../../functions/src/features/spreadsheets/question-sheet';
import { writeWorkbook } from '../../../functions/src/platform/workbook';
import { sampleApplicant } from '../../sample/sample-applicant';
import { SAMPLE_ADMIN } from '../../sample/sample-portal';
import { SAMPLE_QUESTIONS } from '../../sample/sample-questions';
import { startFunctionsFramework } from '../../stack/functions-framework';
import { forkService, stopService } from '../../stack/processes';
import { loadSample, startStack, type Stack } from '../../stack/stack';
import type { Figure } from '../bench';

const APPLICANTS = 100_000;
const SEED_BATCH = 500;

async function post<Reply>(url: string, body: object, token = ''): Promise<Reply> {
  const headers = {
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${response.status} from ${url}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

async function signInAsAdmin(stack: Stack, url: string) {
  const { idToken } = await post<{ idToken: string }>(
    `${stack.authUrl}/identitytoolkit.googleapis.com/v1/accounts:signInWithPassword?key=local`,
    {
      email: signInAddress(SAMPLE_ADMIN.id),
      password: SAMPLE_ADMIN.password,
      returnSecureToken: true,
    },
  );
  return async <C extends Contract>({ name }: C, input: InputOf<C>) =>
    (await post<{ result: OutputOf<C> }>(url, { data: { name, input } }, idToken)).result;
}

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

const secondsSince = (start: number) => (performance.now() - start) / 1000;

export async function measure(): Promise<Figure[]> {
  const stack = await startStack({ web: false, functions: false });
  const jobProcess = forkService(new URL('spreadsheets-job-process.js', import.meta.url), [], {
    cwd: join(stack.workDir, 'functions'),
    env: { ...process.env, ...stack.env },
  });
  jobProcess.stderr?.pipe(process.stderr);
  const adminCalls = await startFunctionsFramework(stack, 'adminCalls');
  try {
    await loadSample(stack);
    const { jobs } = await import('../../../functions/src/platform/jobs');
    const call = await signInAsAdmin(stack, adminCalls.url);

    const finish = async ({ jobId }: { jobId: string }) => {
      jobProcess.send(jobId);
      const [peakMemory] = (await once(jobProcess, 'message')) as [number];
      const job = (await jobs.doc(jobId).get()).data();
      if (job?.state !== 'done') throw new Error(`The job did not finish: ${job?.error}`);
      return { peakMemory, result: job.result };
    };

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
    const { rows } = exported.result as ExportFile;
    if (rows !== APPLICANTS) throw new Error(`${rows} of ${APPLICANTS} were exported`);

    return [
      { name: 'Import 1,000 questions', value: small, unit: 's', goal: 1, moodle: 3.3 },
      { name: 'Import 10,000 questions', value: large, unit: 's', goal: 10 },
      { name: 'Export 100,000 applicants', value: exportSeconds, unit: 's', goal: 60 },
      { name: 'Export, peak memory', value: exported.peakMemory, unit: 'MiB', goal: 1024 },
    ];
  } finally {
    await Promise.all([stopService(jobProcess), adminCalls.close()]);
    await stack.close();
  }
}
