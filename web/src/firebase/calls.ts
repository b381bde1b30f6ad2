import type { Contract, InputOf, OutputOf } from '@domain/calls/contract';
import { asFailure } from './failure';
import { forgetSession } from './session';

export const loadCallables = () => import('./callables');

/** Rejects with a `Failure`. Its reason is `unreachable` when no answer came: try again then. */
export async function call<C extends Contract>(
  { audience, name }: C,
  input: InputOf<C>,
  { timeout }: { timeout?: number } = {},
): Promise<OutputOf<C>> {
  try {
    const { invoke } = await loadCallables();
    return (await invoke(audience, { name, input }, timeout)) as OutputOf<C>;
  } catch (error) {
    const failure = asFailure(error);
    if (failure.reason === 'signed-out') forgetSession();
    throw failure;
  }
}
