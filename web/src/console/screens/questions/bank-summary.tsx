import ReadyIcon from '@mui/icons-material/CheckCircleRounded';
import ShortIcon from '@mui/icons-material/ErrorRounded';
import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import { EXAM_KINDS } from '@domain/exams/attempt';
import { formatNumber } from '@domain/text/number-text';
import { Card } from '@web/ui/layout/card';
import { Note } from '@web/ui/feedback/note';
import { Failed } from '@web/ui/feedback/states';
import { useBankReadiness } from '@web/console/kit/data/bank-readiness';
import { Tiles } from '@web/console/kit/screen';
import { Chips, StatusChip } from '@web/console/kit/status-chip';

const PAPERS = { initial: 'Initial test', final: 'Final exam' };

export function BankSummary() {
  const { data: sections, failure, reload } = useBankReadiness();
  if (failure) return <Failed failure={failure} onRetry={reload} />;
  const problems = sections?.flatMap(({ problem }) => problem ?? []) ?? [];
  return (
    <>
      <Tiles least={320}>
        {EXAM_KINDS.map((kind) => {
          const own = sections?.filter((section) => section.kind === kind);
          const isReady = own?.every(({ problem }) => !problem);
          return (
            <Card
              key={kind}
              role="group"
              aria-label={PAPERS[kind]}
              sx={{
                display: 'flex',
                flexWrap: 'wrap',
                alignItems: 'center',
                gap: 1,
                p: { xs: 1.5, sm: 1.75 },
              }}
            >
              {own ? (
                <>
                  {isReady ? <ReadyIcon color="success" /> : <ShortIcon color="error" />}
                  <Box sx={{ flexGrow: 1, fontSize: '0.9375rem', fontWeight: 600 }}>
                    {PAPERS[kind]} {isReady ? 'is ready' : 'cannot start'}
                  </Box>
                  <Chips>
                    {own.map(({ type, questions, problem }) => (
                      <StatusChip key={type} tone={problem ? 'error' : 'neutral'}>
                        {type} {formatNumber(questions)}
                      </StatusChip>
                    ))}
                  </Chips>
                </>
              ) : (
                <Skeleton width="100%" height={24} />
              )}
            </Card>
          );
        })}
      </Tiles>
      {problems.length > 0 && (
        <Note tone="error" role="status">
          {problems.map((problem) => (
            <div key={problem}>{problem}</div>
          ))}
        </Note>
      )}
    </>
  );
}
