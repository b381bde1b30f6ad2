import { useLayoutEffect, type RefObject } from 'react';

const SHIELD_MILLISECONDS = 500;
/** Android takes two taps this far apart for one double tap. */
const REACH = 100;

let lastTap: { clientX: number; clientY: number } | undefined;
if (!import.meta.env.SSR) addEventListener('pointerdown', (event) => (lastTap = event), true);

/**
 * For when a tap has put something new under the finger: covers that spot until the finger has
 * been still for a moment. The rest of the screen, and the keyboard, work at once.
 */
export function absorbSecondTap(within: HTMLElement = document.body): void {
  if (!lastTap) return;
  const shield = document.createElement('div');
  Object.assign(shield.style, {
    position: 'fixed',
    zIndex: 2000,
    left: `${lastTap.clientX - REACH}px`,
    top: `${lastTap.clientY - REACH}px`,
    width: `${2 * REACH}px`,
    height: `${2 * REACH}px`,
  });
  let timer: number | undefined;
  const linger = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => shield.remove(), SHIELD_MILLISECONDS);
  };
  shield.addEventListener('pointerdown', linger);
  // The focus stays where it was put, and no word is selected.
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  within.append(shield);
  linger();
}

/**
 * For a dialog, or anything else that comes and goes at a tap. The browser's own dialog lies above
 * the whole page, so it must name itself.
 */
export function useSecondTapGuard(dialog?: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = dialog?.current ?? undefined;
    // Where the browser has no dialogs of its own, ours is part of the page.
    absorbSecondTap(element instanceof HTMLUnknownElement ? undefined : element);
    return () => absorbSecondTap();
  }, [dialog]);
}
