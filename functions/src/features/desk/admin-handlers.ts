import { settleNamesakesHandler } from './settle-namesakes';

export const deskHandlers = [settleNamesakesHandler];
