import type { Handler } from '../../platform/calls';

export const adminHandlers: Handler<'admin'>[] = [];
