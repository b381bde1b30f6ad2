import type { Handler } from '../../platform/calls';

export const spreadsheetHandlers: Handler<'admin'>[] = [];
