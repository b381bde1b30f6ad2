import type { Handler } from '../../platform/calls';

export const deskHandlers: Handler<'admin'>[] = [];
