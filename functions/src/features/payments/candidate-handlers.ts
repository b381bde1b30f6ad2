import { payingHandlers } from './fees/paying';
import { refundRequestHandlers } from './refunds/refund-requests';

export const paymentHandlers = [...payingHandlers, ...refundRequestHandlers];
