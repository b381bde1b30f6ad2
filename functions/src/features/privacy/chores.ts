import type { Chore } from '../../platform/chores';

export const privacyChores: Chore[] = [];
