import type { Chore } from '../../platform/chores';

export const spreadsheetChores: Chore[] = [];
