import type { Handler } from '../../platform/calls';

export const meritHandlers: Handler<'admin'>[] = [];
