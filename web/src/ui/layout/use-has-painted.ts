import { useEffect, useState } from 'react';

/**
 * False until a frame has been painted with `isReady` true, for what a slow phone should draw
 * second. A deferred render would not do: React may run it before the first frame.
 */
export function useHasPainted(isReady = true): boolean {
  const [hasPainted, setHasPainted] = useState(false);
  useEffect(() => {
    if (isReady) requestAnimationFrame(() => setTimeout(setHasPainted, 0, true));
  }, [isReady]);
  return hasPainted;
}
