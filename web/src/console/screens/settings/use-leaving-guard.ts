import { useEffect } from 'react';

/** Asks before a link or a reload drops unsaved edits. The router's blocker needs a data router. */
export function useLeavingGuard(hasEdits: boolean): void {
  useEffect(() => {
    if (!hasEdits) return;
    const guard = new AbortController();
    const { signal } = guard;
    const askAtLink = (event: MouseEvent) => {
      const link = (event.target as Element).closest('a[href^="/"]:not([target])');
      if (link && !confirm('Leave without saving your changes?')) event.preventDefault();
    };
    addEventListener('click', askAtLink, { signal, capture: true });
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    return () => guard.abort();
  }, [hasEdits]);
}
