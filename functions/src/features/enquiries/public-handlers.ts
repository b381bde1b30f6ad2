import type { Handler } from '../../platform/calls';

export const enquiryHandlers: Handler<'public'>[] = [];
