import { formatNumber } from '@domain/text/number-text';

export function recordCount(count: number): string {
  return `${formatNumber(count)} ${count === 1 ? 'record' : 'records'}`;
}
