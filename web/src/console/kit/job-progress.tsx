import { useEffect, useState } from 'react';
import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import { doc, onSnapshot } from 'firebase/firestore';
import type { Job, JobTicket } from '@domain/job';
import { formatNumber } from '@domain/text/number-text';
import { asFailure } from '@web/firebase/failure';
import { Note } from '@web/ui/feedback/note';
import { collectionOf } from './data/firestore';

type JobState<Result> = Pick<Job<unknown, Result>, 'state' | 'progress' | 'result' | 'error'>;

const STARTING = {
  state: 'running',
  progress: { done: 0, total: 0 },
  result: null,
  error: null,
} as const;

/** Follows a job. Undefined only while there is no ticket. */
export function useJob<Result>(
  ticket: JobTicket<Result> | null | undefined,
): JobState<Result> | undefined {
  const jobId = ticket?.jobId;
  const [seen, setSeen] = useState<{ jobId: string; job?: JobState<Result> }>();
  useEffect(() => {
    if (!jobId) return;
    return onSnapshot(
      doc(collectionOf<Job<unknown, Result>>('jobs'), jobId),
      (snapshot) => setSeen({ jobId, job: snapshot.data() }),
      (error) =>
        setSeen({ jobId, job: { ...STARTING, state: 'failed', error: asFailure(error).message } }),
    );
  }, [jobId]);
  if (!jobId) return undefined;
  return (seen?.jobId === jobId && seen.job) || STARTING;
}

interface ProgressBarProps {
  label: string;
  /** From 0 to 1. Without it the bar only shows that work goes on. */
  share?: number;
  remark?: string;
}

export function ProgressBar({ label, share, remark }: ProgressBarProps) {
  return (
    <Box sx={{ display: 'grid', gap: 0.75, fontSize: '0.875rem' }}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
        <span>{label}</span>
        <Box sx={{ color: 'text.secondary' }}>{remark}</Box>
      </Box>
      <LinearProgress
        aria-label={label}
        variant={share === undefined ? 'indeterminate' : 'determinate'}
        value={share === undefined ? undefined : Math.min(100, share * 100)}
        sx={{ height: 6, borderRadius: 3 }}
      />
    </Box>
  );
}

/** A bar while the job runs, its error if it fails, and nothing otherwise. */
export function JobProgress({ label, job }: { label: string; job: JobState<unknown> | undefined }) {
  if (job?.state === 'failed') return <Note tone="error">{job.error}</Note>;
  if (job?.state !== 'running') return null;
  const { done, total } = job.progress;
  if (total === 0) return <ProgressBar label={label} />;
  const remark = `${formatNumber(done)} of ${formatNumber(total)}`;
  return <ProgressBar label={label} share={done / total} remark={remark} />;
}
