import { useEffect, useRef, useState } from 'react';
import {
  limit,
  onSnapshot,
  query,
  queryEqual,
  startAfter,
  type Query,
  type QueryDocumentSnapshot,
} from 'firebase/firestore';
import { SECOND } from '@domain/time';
import { asFailure, type Failure } from '@web/firebase/failure';
import { countOf } from './firestore';

/** In a rush the first page changes many times a second, and each count costs reads. */
const RECOUNT_GAP = 5 * SECOND;

function useTotal(source: Query<unknown>, isWanted: boolean, changesWith: string) {
  const [counted, setCounted] = useState<{ source: unknown; total: number }>();
  const last = useRef<{ source?: unknown; at: number }>({ at: 0 });
  useEffect(() => {
    if (!isWanted) return;
    const wait = last.current.source === source ? last.current.at + RECOUNT_GAP - Date.now() : 0;
    const timer = setTimeout(() => {
      last.current = { source, at: Date.now() };
      countOf(source).then(
        (total) => last.current.source === source && setCounted({ source, total }),
        // The rows still serve without a total.
        () => setCounted(undefined),
      );
    }, wait);
    return () => clearTimeout(timer);
  }, [source, isWanted, changesWith]);
  return counted?.source === source ? counted.total : undefined;
}

interface Place<Data> {
  source: Query<Data>;
  /** The last document of each earlier page. */
  cursors: QueryDocumentSnapshot<Data>[];
}

interface Page<Data> {
  place: Place<Data>;
  docs?: QueryDocumentSnapshot<Data>[];
  failure?: Failure;
}

/** One live page of a query. It listens for itself, as reactfire would keep every page open. */
export function usePagedQuery<Data>(source: Query<Data>, pageSize: number) {
  const [place, setPlace] = useState<Place<Data>>({ source, cursors: [] });
  const [page, setPage] = useState<Page<Data>>();
  if (!queryEqual(source, place.source)) setPlace({ source, cursors: [] });

  useEffect(() => {
    const { cursors } = place;
    const start = cursors.slice(-1).map((cursor) => startAfter(cursor));
    return onSnapshot(
      // One more than is shown tells whether another page follows.
      query(place.source, ...start, limit(pageSize + 1)),
      { includeMetadataChanges: true },
      ({ docs, empty, metadata }) => {
        // The cache knows only what other screens happened to read.
        if (metadata.fromCache) return;
        if (empty && cursors.length > 0) setPlace({ ...place, cursors: cursors.slice(0, -1) });
        else setPage({ place, docs });
      },
      (error) => setPage({ place, failure: asFailure(error) }),
    );
  }, [place, pageSize]);

  const isCurrent = page?.place === place;
  const docs = page?.docs?.slice(0, pageSize);
  const skipped = (page?.place.cursors.length ?? 0) * pageSize;
  const lastBeforeMore = (page?.docs?.length ?? 0) > pageSize ? docs?.at(-1) : undefined;
  const ids = docs?.map(({ id }) => id).join() ?? '';
  const total = useTotal(place.source, isCurrent && Boolean(lastBeforeMore), ids);
  const turnTo = (cursors: Place<Data>['cursors']) => () => setPlace({ ...place, cursors });
  return {
    /** The previous page stays until the next has come. */
    docs,
    isCurrent,
    failure: isCurrent ? page.failure : undefined,
    skipped,
    total: lastBeforeMore ? total : skipped + (docs?.length ?? 0),
    retry: turnTo(place.cursors),
    previous: place.cursors.length > 0 ? turnTo(place.cursors.slice(0, -1)) : undefined,
    next: lastBeforeMore && turnTo([...(page?.place.cursors ?? []), lastBeforeMore]),
  };
}
