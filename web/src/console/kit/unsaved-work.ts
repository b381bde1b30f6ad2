import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { historyGuard } from '@web/ui/forms/history-guard';

/** Spread this on a control that takes the screen away without being a link. */
export const LEAVES_SCREEN = { 'data-leaves-screen': true };

interface Work {
  /** A dialog's work ends with any move. A screen's outlives a change of its tab or filters. */
  isInDialog: boolean;
  discard: () => void;
}

const unsaved = new Set<Work>();

/** The router numbers the entries of the history. */
const placeInHistory = () => (history.state as { idx?: number } | null)?.idx ?? 0;
let here = { url: '', place: 0 };
let isReturning = false;

export const mayDiscard = () => confirm('Leave without saving your changes?');

/** Asks once, however many forms a move would end. With no address, the whole screen goes. */
function mayLeave(to?: string): boolean {
  const keepsScreen = to !== undefined && new URL(to).pathname === new URL(here.url).pathname;
  const lost = [...unsaved].filter(({ isInDialog }) => isInDialog || !keepsScreen);
  if (lost.length > 0 && !mayDiscard()) return false;
  for (const work of lost) work.discard();
  return true;
}

function askAtClick(event: MouseEvent): void {
  const control = (event.target as Element).closest(
    'a[href^="/"]:not([target]), [data-leaves-screen]',
  );
  const to = control instanceof HTMLAnchorElement ? control.href : undefined;
  const opensTab = to && (event.ctrlKey || event.metaKey || event.shiftKey);
  if (!control || opensTab || mayLeave(to)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The browser has moved already, so staying means going back without the router's knowing. */
function askAtBack(event: PopStateEvent): void {
  const isSamePage = location.href.split('#')[0] === here.url.split('#')[0];
  if (isReturning) isReturning = false;
  else if (isSamePage || mayLeave(location.href)) return;
  else {
    isReturning = true;
    history.go(here.place - placeInHistory() || 1);
  }
  event.stopImmediatePropagation();
}

const askAtUnload = (event: Event) => event.preventDefault();

function guard(work: Work): () => void {
  unsaved.add(work);
  historyGuard.current = askAtBack;
  addEventListener('click', askAtClick, true);
  addEventListener('beforeunload', askAtUnload);
  return () => {
    unsaved.delete(work);
    if (unsaved.size > 0) return;
    isReturning = false;
    historyGuard.current = undefined;
    removeEventListener('click', askAtClick, true);
    removeEventListener('beforeunload', askAtUnload);
  };
}

/** Asks before Back, a link, a reload or closing the tab drops edits. A dialog gives its `close`. */
export function useUnsavedWork(hasEdits: boolean, close?: () => void): void {
  const { key } = useLocation();
  const latestClose = useRef(close);
  const isInDialog = close !== undefined;
  useEffect(() => void (latestClose.current = close));
  useEffect(() => void (here = { url: location.href, place: placeInHistory() }), [key]);
  useEffect(() => {
    if (hasEdits) return guard({ isInDialog, discard: () => latestClose.current?.() });
  }, [hasEdits, isInDialog]);
}
