import type { StateName } from '../people/states';
import { endOfIstDay, istDay } from '../time';

/** The parts of an amount, in paise. They always add up to it. */
export interface TaxSplit {
  taxable: number;
  cgst: number;
  /** SGST, or UTGST in a union territory that has no legislature. */
  sgst: number;
  igst: number;
}

export function untaxed(paise: number): TaxSplit {
  return { taxable: paise, cgst: 0, sgst: 0, igst: 0 };
}

export function taxOf({ cgst, sgst, igst }: TaxSplit): number {
  return cgst + sgst + igst;
}

export function totalOf(split: TaxSplit): number {
  return split.taxable + taxOf(split);
}

/** Adds `b` to `a`, or takes it away. */
export function addSplits(a: TaxSplit, b: TaxSplit, sign: 1 | -1 = 1): TaxSplit {
  const part = (name: keyof TaxSplit) => a[name] + sign * b[name];
  return { taxable: part('taxable'), cgst: part('cgst'), sgst: part('sgst'), igst: part('igst') };
}

/** Takes the tax out of an amount that includes it. CGST and SGST are always equal. */
export function splitTax(paise: number, percent: number, isWithinState: boolean): TaxSplit {
  const tax = (paise * percent) / (100 + percent);
  const half = isWithinState ? Math.round(tax / 2) : 0;
  const igst = isWithinState ? 0 : Math.round(tax);
  return { taxable: paise - 2 * half - igst, cgst: half, sgst: half, igst };
}

/** The share of `whole` that an amount stands for. It never takes more of a part than there is. */
export function shareOf(whole: TaxSplit, paise: number): TaxSplit {
  const total = totalOf(whole);
  if (paise >= total) return whole;
  const half = Math.min(Math.round((whole.cgst * paise) / total), Math.floor(paise / 2));
  const igst = Math.round((whole.igst * paise) / total);
  return { taxable: paise - 2 * half - igst, cgst: half, sgst: half, igst };
}

const WITHOUT_LEGISLATURE: StateName[] = [
  'Andaman and Nicobar Islands',
  'Chandigarh',
  'Dadra and Nagar Haveli and Daman and Diu',
  'Ladakh',
  'Lakshadweep',
];

export function stateTaxName(state: StateName): 'SGST' | 'UTGST' {
  return WITHOUT_LEGISLATURE.includes(state) ? 'UTGST' : 'SGST';
}

function firstYearOf(time: number): number {
  const day = istDay(time);
  return Number(day.slice(0, 4)) - (day.slice(5) < '04-01' ? 1 : 0);
}

/** "2627" for April 2026 to March 2027. */
export function financialYear(time: number): string {
  const first = firstYearOf(time);
  return `${String(first).slice(2)}${String(first + 1).slice(2)}`;
}

/** A credit note reduces tax only until 30 November after the invoice's year (section 34(2)). */
export function canReverseTax(invoicedAt: number, now: number): boolean {
  return now < endOfIstDay(`${firstYearOf(invoicedAt) + 1}-11-30`);
}
