import type { Chore } from '../../platform/chores';

export const paymentChores: Chore[] = [];
