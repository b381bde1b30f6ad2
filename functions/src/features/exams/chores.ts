import type { Chore } from '../../platform/chores';

export const examChores: Chore[] = [];
