import { useCallback } from 'react';
import Box from '@mui/material/Box';
import { query, where, type Query } from 'firebase/firestore';
import { searchTermsIn, type QuestionRecord } from '@domain/question-record';
import { useLoaded } from '@web/firebase/use-loaded';
import { Failed, WhenLoaded } from '@web/ui/states';
import { Aside, DataTable, type TableColumn } from '../data-table';
import { countOf } from '../firestore';
import { usePagedQuery } from '../use-paged-query';

const LIMITS = { wordsCounted: 6, read: 300, shown: 50 };

/**
 * Firestore can look up one word. So the rarest of those typed is looked up, and the rest are
 * matched here, which also lets them be parts of words.
 */
async function narrowestQuery(within: Query<QuestionRecord>, search: string) {
  const words = [...new Set(searchTermsIn(search))].sort((a, b) => b.length - a.length);
  const byId = query(within, where('id', '==', search));
  const byWord = words
    .slice(0, LIMITS.wordsCounted)
    .map((word) => query(within, where('searchTerms', 'array-contains', word)));
  const counted = await Promise.all(
    [byId, ...byWord].map(async (source) => ({ source, count: await countOf(source) })),
  );
  return (
    counted.filter(({ count }) => count > 0).sort((a, b) => a.count - b.count)[0]?.source ?? byId
  );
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
  const page = usePagedQuery(source, LIMITS.read);
  if (page.failure) return <Failed failure={page.failure} onRetry={page.retry} />;
  const found = page.docs?.map((doc) => doc.data()).filter((one) => matches(one, search));
  const isCut = page.next || (found?.length ?? 0) > LIMITS.shown;
  return (
    <>
      <DataTable
        label="MCQs"
        rows={found?.slice(0, LIMITS.shown)}
        columns={columns}
        empty={{
          title: 'No question matches',
          advice:
            'Search by QID, or by words of the question or its options. One must be a whole word.',
        }}
      />
      <Box role="status">
        {isCut && <Aside>More questions may match than are shown. Add a rarer word.</Aside>}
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
