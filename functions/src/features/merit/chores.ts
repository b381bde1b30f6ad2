import type { Chore } from '../../platform/chores';
import { sweepRegrades } from './regrade-jobs';

export const meritChores: Chore[] = [sweepRegrades];
