import { useLayoutEffect } from 'react';
import { createStore } from '@web/firebase/store';

export const isSiteChromeHidden = createStore(false);

/** The height of the bar that such a screen keeps in view. Nothing may cover it. */
export const WHOLE_SCREEN_BAR = 64;

/** Gives the whole screen to the calling component, without the site's header and footer. */
export function useWholeScreen(): void {
  useLayoutEffect(() => {
    isSiteChromeHidden.set(true);
    return () => isSiteChromeHidden.set(false);
  }, []);
}
