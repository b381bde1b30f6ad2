import { useRef, useState } from 'react';
import { asFailure, type Failure } from '@web/firebase/failure';

/**
 * Runs something that a person asked for, one at a time, and keeps its failure to show. The request
 * id stays the same until the server has answered, so pressing again after a lost reply repeats
 * the request instead of making a second one.
 */
export function useAction<Input extends unknown[]>(
  action: (requestId: string, ...input: Input) => Promise<unknown>,
) {
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const request = useRef<{ id?: string; input?: string; isRunning?: boolean }>({});

  async function run(...input: Input): Promise<void> {
    if (request.current.isRunning) return;
    // Form values that were changed since make a different request. Events have no own values.
    const asked = JSON.stringify(
      input.filter((one) => !(one instanceof Object && 'nativeEvent' in one)),
    );
    const id = (request.current.input === asked && request.current.id) || crypto.randomUUID();
    request.current = { id, input: asked, isRunning: true };
    setIsBusy(true);
    setFailure(undefined);
    try {
      await action(id, ...input);
      request.current = {};
    } catch (error) {
      const failed = asFailure(error);
      request.current = failed.reason === 'unreachable' ? { id, input: asked } : {};
      setFailure(failed);
    } finally {
      setIsBusy(false);
    }
  }
  return { run: (...input: Input) => void run(...input), isBusy, failure };
}
