import type { Contract } from './contract';
import { DATA_FORMAT } from './data-format';

/** What a callable function is sent. The format tells it of a page from before an upgrade. */
export function envelopeOf({ name }: Pick<Contract, 'name'>, input: unknown) {
  return { name, input, format: DATA_FORMAT };
}
