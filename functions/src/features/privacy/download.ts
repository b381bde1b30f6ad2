import type { Applicant } from '../../domain/people/applicant';
import { APPLICANT_DATA } from '../../records/personal-data/personal-data';

/** Bookkeeping that says nothing about the person. */
const INTERNAL = new Set([
  'shard',
  'dueAt',
  'sessionsValidFrom',
  'nameKey',
  'nameTerms',
  'touchedIn',
  'format',
  'savedAs',
]);
const TIME_FIELD = /^(at|deadline|\w+At)$/;

const asText = (time: number) => new Date(time).toISOString();

function readable(field: string, value: unknown): unknown {
  if (INTERNAL.has(field)) return undefined;
  if (field === 'deviceChanges') return (value as number[]).map(asText);
  return typeof value === 'number' && TIME_FIELD.test(field) ? asText(value) : value;
}

export async function dataAbout(applicant: Applicant, now: number) {
  const parts = await Promise.all(
    APPLICANT_DATA.map(async ({ find, download }) => {
      if ('leftOutBecause' in download) return [];
      const found = await (download.find ?? find)(applicant);
      return [[download.field, await download.show(found, applicant)] as const];
    }),
  );
  const data = { madeAt: now, ...Object.fromEntries(parts.flat()) };
  return JSON.parse(JSON.stringify(data, readable)) as Record<string, unknown>;
}
