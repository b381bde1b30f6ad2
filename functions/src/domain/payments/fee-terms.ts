import { gstRateOf, type Organisation, type Settings } from '../drives/settings';
import type { Order } from './ledger';

/** What a candidate reads before paying, and so what binds. */
export interface FeeTerms {
  amountPaise: number;
  /** 0 where no tax is collected. */
  gstPercent: number;
  refundWindowHours: number;
}

/**
 * Someone who has begun to pay keeps the fee and the refund time that they were shown, and gains
 * from any that is better since. The tax is always the one in force.
 */
export function feeTermsOf(settings: Settings, open?: Order): FeeTerms {
  return {
    amountPaise: Math.min(settings.feePaise, open?.amountPaise ?? Infinity),
    gstPercent: gstRateOf(settings),
    refundWindowHours: Math.max(settings.refundWindowHours, open?.refundWindowHours ?? 0),
  };
}

export function areSameTerms(a: FeeTerms, b: FeeTerms): boolean {
  return (Object.keys(a) as (keyof FeeTerms)[]).every((term) => a[term] === b[term]);
}

/** An invoice must say who issued it, and where they are. A new portal has no address. */
export function canIssueInvoices({ name, address }: Organisation): boolean {
  return name !== '' && address !== '';
}
