import type { Handler } from '../../platform/calls';

export const privacyHandlers: Handler<'candidate'>[] = [];
