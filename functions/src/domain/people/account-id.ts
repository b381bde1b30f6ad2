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
