import { requestPasswordLinkHandler } from './passwords';
import { registerHandler } from './register';
import { checkPasswordLinkHandler, setPasswordByLinkHandler } from './set-password';

export const accountHandlers = [
  registerHandler,
  requestPasswordLinkHandler,
  checkPasswordLinkHandler,
  setPasswordByLinkHandler,
];
