export { receiveFromRazorpay as serve } from '../features/payments/webhook';
