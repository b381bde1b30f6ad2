import { useCallback, useEffect, useRef } from 'react';
import Box from '@mui/material/Box';
import type { Query } from 'firebase/firestore';
import type { Question } from '@domain/questions/question';
import { isFoundBy } from '@domain/questions/question-record';
import { useLoaded } from '@web/firebase/use-loaded';
import { Failed, WhenLoaded } from '@web/ui/feedback/states';
import { countOf } from './data/firestore';
import { usePagedQuery } from './data/use-paged-query';
import { MAX_READ, withRarestWord } from './data/word-lookup';
import { SecondLine } from './tables/cells';
import type { TableColumn } from './tables/columns';
import { DataTable } from './tables/data-table';

const MAX_SHOWN = 50;

const NO_MATCH = {
  title: 'No question matches',
  advice: 'Search by QID, or by words of the question or its options. One must be a whole word.',
};

interface QuestionSearchProps<Row> {
  label: string;
  columns: TableColumn<Row>[];
  /** Keep this and `byId` the same between renders. */
  source: Query<Row>;
  /** The row whose QID is the search, where its search terms lack that. */
  byId?: Query<Row>;
  search: string;
  questionOf: (row: Row) => Question;
  /** When this changes, rows may have come that have a word which none had before. */
  revision: unknown;
}

function Matches<Row extends { id: string }>(props: QuestionSearchProps<Row>) {
  const { label, columns, source, search, questionOf } = props;
  const page = usePagedQuery(source, MAX_READ);
  if (page.failure) return <Failed failure={page.failure} onRetry={page.retry} />;
  const found = page.docs
    ?.map((doc) => doc.data())
    .filter((row) => isFoundBy(search, questionOf(row)));
  const isCut = Boolean(page.next) || (found?.length ?? 0) > MAX_SHOWN;
  return (
    <>
      <DataTable
        {...{ label, columns }}
        rows={found?.slice(0, MAX_SHOWN)}
        isPartial={isCut}
        empty={NO_MATCH}
      />
      <Box role="status">
        {isCut && (
          <SecondLine>More questions may match than are shown. Add a rarer word.</SecondLine>
        )}
      </Box>
    </>
  );
}

/** The rows, of the bank or of its statistics, whose question has every word of a search. */
export function QuestionSearch<Row extends { id: string }>(props: QuestionSearchProps<Row>) {
  const { label, columns, source, byId, search, revision } = props;
  const narrowest = useLoaded(
    useCallback(async () => {
      const [withId, byWord] = await Promise.all([
        byId && countOf(byId),
        withRarestWord(source, search),
      ]);
      return { found: withId ? byId : byWord };
    }, [source, byId, search]),
  );
  const { reload } = narrowest;
  const seen = useRef(revision);
  useEffect(() => {
    if (seen.current !== revision) reload();
    seen.current = revision;
  }, [revision, reload]);
  return (
    <WhenLoaded loaded={narrowest}>
      {({ found }) =>
        found ? (
          <Matches {...props} source={found} />
        ) : (
          <DataTable {...{ label, columns }} rows={[]} empty={NO_MATCH} />
        )
      }
    </WhenLoaded>
  );
}
