import type { Handler } from '../../platform/calls';

export const paymentHandlers: Handler<'admin'>[] = [];
