import { useCallback } from 'react';
import Box from '@mui/material/Box';
import { query, where, type Query } from 'firebase/firestore';
import { searchTermsIn, type QuestionRecord } from '@domain/questions/question-record';
import { useLoaded } from '@web/firebase/use-loaded';
import { Failed, WhenLoaded } from '@web/ui/feedback/states';
import { SecondLine } from '@web/console/kit/tables/cells';
import type { TableColumn } from '@web/console/kit/tables/columns';
import { DataTable } from '@web/console/kit/tables/data-table';
import { countOf } from '@web/console/kit/data/firestore';
import { usePagedQuery } from '@web/console/kit/data/use-paged-query';
import { MAX_READ, withRarestWord } from './word-lookup';

const MAX_SHOWN = 50;

async function narrowestQuery(within: Query<QuestionRecord>, search: string) {
  const byId = query(within, where('id', '==', search));
  const [withId, byWord] = await Promise.all([countOf(byId), withRarestWord(within, search)]);
  return withId === 0 && byWord ? byWord : byId;
}

function matches({ id, text, options }: QuestionRecord, search: string): boolean {
  const wording = [text, ...Object.values(options)].flatMap(({ en, hi }) => [en, hi]).join(' ');
  const words = searchTermsIn(wording).join(' ');
  return id === search || searchTermsIn(search).every((word) => words.includes(word));
}

interface QuestionSearchProps {
  /** Keep it the same between renders. */
  source: Query<QuestionRecord>;
  search: string;
  columns: TableColumn<QuestionRecord>[];
}

function Matches({ source, search, columns }: QuestionSearchProps) {
  const page = usePagedQuery(source, MAX_READ);
  if (page.failure) return <Failed failure={page.failure} onRetry={page.retry} />;
  const found = page.docs?.map((doc) => doc.data()).filter((one) => matches(one, search));
  const isCut = Boolean(page.next) || (found?.length ?? 0) > MAX_SHOWN;
  return (
    <>
      <DataTable
        label="MCQs"
        rows={found?.slice(0, MAX_SHOWN)}
        isPartial={isCut}
        columns={columns}
        empty={{
          title: 'No question matches',
          advice:
            'Search by QID, or by words of the question or its options. One must be a whole word.',
        }}
      />
      <Box role="status">
        {isCut && (
          <SecondLine>More questions may match than are shown. Add a rarer word.</SecondLine>
        )}
      </Box>
    </>
  );
}

export function QuestionSearch({ source, search, columns }: QuestionSearchProps) {
  const narrowest = useLoaded(useCallback(() => narrowestQuery(source, search), [source, search]));
  return (
    <WhenLoaded loaded={narrowest}>
      {(found) => <Matches source={found} {...{ search, columns }} />}
    </WhenLoaded>
  );
}
