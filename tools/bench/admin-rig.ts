import { once } from 'node:events';
import { join } from 'node:path';
import type { JobTicket } from '../../functions/src/domain/job';
import { SAMPLE_ADMIN } from '../sample/sample-portal';
import { startFunctionsFramework } from '../stack/functions-framework';
import { forkService, stopService } from '../stack/processes';
import { loadSample, startStack } from '../stack/stack';
import { callerOf, signIn } from './callers';

export interface AdminRig {
  call: ReturnType<typeof callerOf>;
  /** Runs a job to its end. The peak memory is that of all the jobs so far, in MiB. */
  finish: <Result>(ticket: JobTicket<Result>) => Promise<{ result: Result; peakMemory: number }>;
}

/** The sample portal with its admin signed in, and the built job function in a process of its own. */
export async function withAdminRig<Figures>(work: (rig: AdminRig) => Promise<Figures>) {
  process.env.CHAYAN_HEAVY_EMULATOR = '1';
  const stack = await startStack({ web: false, functions: false });
  const jobProcess = forkService(new URL('job-process.js', import.meta.url), [], {
    cwd: join(stack.workDir, 'functions'),
    env: { ...process.env, ...stack.env },
  });
  jobProcess.stderr?.pipe(process.stderr);
  const adminCalls = await startFunctionsFramework(stack, 'adminCalls');
  try {
    await loadSample(stack);
    const { jobs } = await import('../../functions/src/platform/jobs');
    const finish = async <Result>({ jobId }: JobTicket<Result>) => {
      jobProcess.send(jobId);
      const [peakMemory] = (await once(jobProcess, 'message')) as [number];
      const job = (await jobs.doc(jobId).get()).data();
      if (job?.state !== 'done') throw new Error(`The job did not finish: ${job?.error}`);
      return { peakMemory, result: job.result as Result };
    };
    return await work({
      call: callerOf(adminCalls.url, await signIn(stack, SAMPLE_ADMIN)),
      finish,
    });
  } finally {
    await Promise.all([stopService(jobProcess), adminCalls.close()]);
    await stack.close();
  }
}

export const secondsSince = (start: number) => (performance.now() - start) / 1000;
