import { query, where, type Query } from 'firebase/firestore';
import { searchTermsIn } from '@domain/questions/question-record';
import { countOf } from './firestore';

/** The most questions that are read to find those that have every word. */
export const MAX_READ = 300;
const WORDS_COUNTED = 6;

/**
 * Firestore can look up only one word, so this picks the rarest that some question has, or else
 * gives undefined. The caller matches the rest.
 */
export async function withRarestWord<Data>(within: Query<Data>, text: string) {
  const longest = [...new Set(searchTermsIn(text))].sort((a, b) => b.length - a.length);
  const counted = await Promise.all(
    longest.slice(0, WORDS_COUNTED).map(async (word) => {
      const source = query(within, where('searchTerms', 'array-contains', word));
      return { source, count: await countOf(source) };
    }),
  );
  return counted.filter(({ count }) => count > 0).sort((a, b) => a.count - b.count)[0]?.source;
}
