import { FieldPath, type Query } from 'firebase-admin/firestore';

/** The next page of markings, in the order of their ids. */
export function pageAfter<Data>(query: Query<Data>, after: string | null, size: number) {
  const page = query.orderBy(FieldPath.documentId()).limit(size);
  return after ? page.startAfter(after) : page;
}

export async function countOf(query: Query): Promise<number> {
  return (await query.count().get()).data().count;
}
