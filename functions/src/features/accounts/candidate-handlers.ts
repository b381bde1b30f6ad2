import type { Handler } from '../../platform/calls';

export const accountHandlers: Handler<'candidate'>[] = [];
