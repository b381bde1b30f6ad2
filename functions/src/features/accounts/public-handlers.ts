import { requestPasswordLinkHandler, setPasswordByLinkHandler } from './passwords';
import { registerHandler } from './register';

export const accountHandlers = [
  registerHandler,
  requestPasswordLinkHandler,
  setPasswordByLinkHandler,
];
