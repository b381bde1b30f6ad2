import type { Handler } from '../../platform/calls';

export const examHandlers: Handler<'admin'>[] = [];
