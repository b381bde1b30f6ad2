import type { Chore } from '../../platform/background/chores';
import { sweepRegrades } from './regrade-jobs';

export const meritChores: Chore[] = [sweepRegrades];
