import { formatNumber } from '@domain/text/number-text';

export function records(count: number): string {
  return `${formatNumber(count)} ${count === 1 ? 'record' : 'records'}`;
}
