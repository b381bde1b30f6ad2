const GROUPED = new Intl.NumberFormat('en-IN', { maximumFractionDigits: 4 });

/** With Indian grouping: 1,00,000. */
export function formatNumber(number: number): string {
  return GROUPED.format(number);
}
