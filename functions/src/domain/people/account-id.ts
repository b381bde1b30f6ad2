import { tidyCode } from '../text/typed-text';

export type Role = 'user' | 'admin';

/** No 0, O, 1, I or L, which look alike in an SMS. */
export const ID_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const ID_LENGTH = 8;
export const ID_PATTERN = /^[2-9A-HJKMNP-Z]{8}$/;

export function tidyAccountId(typed: string): string {
  return tidyCode(typed).toUpperCase();
}

/** Firebase Auth signs people in by e-mail address, so each ID has one that receives nothing. */
export function signInAddress(accountId: string): string {
  return `${accountId.toLowerCase()}@accounts.invalid`;
}

/**
 * The password that is sent on registering is never Auth's. Its shape tells the sign-in form so
 * without asking anyone, and no password of that shape can be chosen.
 */
export const SENT_PASSWORD = { prefix: 'TMP', randomLength: 9 };

export function isSentPassword(typed: string): boolean {
  return /^TMP[2-9A-HJKMNP-Z]{9}$/.test(tidyAccountId(typed));
}

/** With its ID, a sent password is the token of a password link. */
export function sentPasswordToken(id: string, password: string): string {
  return tidyAccountId(`${id}.${password}`);
}
