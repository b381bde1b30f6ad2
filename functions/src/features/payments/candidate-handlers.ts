import { payingHandlers } from './paying';
import { refundRequestHandlers } from './refund-requests';

export const paymentHandlers = [...payingHandlers, ...refundRequestHandlers];
