import { useLayoutEffect } from 'react';
import { createStore } from '@web/firebase/store';

export const isSiteChromeHidden = createStore(false);

/** Gives the whole screen to the calling component, without the site's header and footer. */
export function useWholeScreen(): void {
  useLayoutEffect(() => {
    isSiteChromeHidden.set(true);
    return () => isSiteChromeHidden.set(false);
  }, []);
}
