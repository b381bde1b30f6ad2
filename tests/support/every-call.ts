import '../../tools/drivers/stack';
import { handlers as admin } from '../../functions/src/audiences/admin';
import { handlers as candidate } from '../../functions/src/audiences/candidate';
import { handlers as anyone } from '../../functions/src/audiences/public';

/** Every call that the deployed functions serve. */
export const EVERY_CALL = [...anyone, ...candidate, ...admin].map(({ contract }) => contract);
