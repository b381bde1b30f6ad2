import type { Language } from './text/language';

/** Times are milliseconds since the epoch. Days are `YYYY-MM-DD` in India, which has no DST. */
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const IST_OFFSET = 5.5 * HOUR;

export function istDay(time: number): string {
  return new Date(time + IST_OFFSET).toISOString().slice(0, 10);
}

export function istYear(time: number): number {
  return Number(istDay(time).slice(0, 4));
}

export function startOfIstDay(day: string): number {
  return Date.parse(day) - IST_OFFSET;
}

/** The first instant that no longer belongs to the day. */
export function endOfIstDay(day: string): number {
  return startOfIstDay(day) + DAY;
}

/** A month that is too short ends on its last day: 30 November plus three is 28 February. */
export function addCalendarMonths(time: number, months: number): number {
  const clock = new Date(time + IST_OFFSET);
  const dayOfMonth = clock.getUTCDate();
  clock.setUTCMonth(clock.getUTCMonth() + months + 1, 0);
  clock.setUTCDate(Math.min(dayOfMonth, clock.getUTCDate()));
  return clock.getTime() - IST_OFFSET;
}

const DATE_STYLE = { day: '2-digit', month: 'long', year: 'numeric' } as const;
const TIME_STYLE = { hour: 'numeric', minute: '2-digit' } as const;
// Building a formatter costs far more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function format(time: number, language: Language, withTime: boolean): string {
  const key = `${language}-${String(withTime)}`;
  const formatter =
    formatters.get(key) ??
    new Intl.DateTimeFormat(`${language}-IN`, {
      timeZone: 'Asia/Kolkata',
      ...DATE_STYLE,
      ...(withTime && { ...TIME_STYLE, month: 'short' }),
    });
  formatters.set(key, formatter);
  return formatter.format(time);
}

/** Takes a time or a `YYYY-MM-DD` day, and gives "01 April 2007". */
export function formatDate(when: number | string, language: Language = 'en'): string {
  return format(typeof when === 'string' ? startOfIstDay(when) : when, language, false);
}

export function formatDateTime(time: number, language: Language = 'en'): string {
  return `${format(time, language, true)} IST`;
}

export function formatCountdown(seconds: number): string {
  const twoDigits = (value: number) => String(value).padStart(2, '0');
  return `${twoDigits(Math.floor(seconds / 60))}:${twoDigits(seconds % 60)}`;
}
