import * as z from 'zod/mini';
import type { QueryPlan } from '../query-plan';
import type { PaymentState } from './ledger';
import { endOfIstDay, startOfIstDay } from '../time';

const day = z.iso.date('Not a date');
const isInOrder = z.refine<{ from?: string; to?: string }>(
  ({ from, to }) => !from || !to || from <= to,
  { path: ['to'], error: 'The last day is before the first' },
);

/** Whole days in India, both ends included. */
export const periodSchema = z.object({ from: day, to: day }).check(isInOrder);
export type Period = z.output<typeof periodSchema>;

/** The same, where either end may be left open. */
export const openPeriodSchema = z
  .object({ from: z.optional(day), to: z.optional(day) })
  .check(isInOrder);

export type LedgerFilter = Partial<Period> & { state?: PaymentState };

/** Test and live money never share a list or a total. */
export function planLedgerQuery({ from, to, state }: LedgerFilter, isTest: boolean): QueryPlan {
  const where: QueryPlan['where'] = [['isTest', '==', isTest]];
  if (state) where.push(['state', '==', state]);
  if (from) where.push(['createdAt', '>=', startOfIstDay(from)]);
  if (to) where.push(['createdAt', '<', endOfIstDay(to)]);
  return { where, orderBy: [['createdAt', 'desc']] };
}
