export { receiveWebhook as serve } from '../features/payments/webhook';
