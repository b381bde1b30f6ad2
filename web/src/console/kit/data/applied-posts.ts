import { useCallback } from 'react';
import { limit, query, where } from 'firebase/firestore';
import type { Post } from '@domain/drives/advertisement';
import { useLoaded } from '@web/firebase/use-loaded';
import { applicants, countOf } from './firestore';

async function appliedAmong(postIds: string[]): Promise<string[]> {
  const counts = await Promise.all(
    postIds.map((id) =>
      countOf(query(applicants, where('postIds', 'array-contains', id), limit(1))),
    ),
  );
  return postIds.filter((_, place) => counts[place]);
}

/** The ids of those that anyone has applied for. Undefined until that is known. */
export function useAppliedPosts(posts: Post[]): string[] | undefined {
  const ids = posts.map(({ id }) => id).join();
  return useLoaded(useCallback(() => appliedAmong(ids ? ids.split(',') : []), [ids])).data;
}
