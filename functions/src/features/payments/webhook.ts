import type { onRequest } from 'firebase-functions/https';

export const receiveWebhook = (...[, response]: Parameters<Parameters<typeof onRequest>[0]>) => {
  response.sendStatus(503);
  return Promise.resolve();
};
