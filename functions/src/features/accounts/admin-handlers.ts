import { changeAdminPassword } from '../../domain/people/account-calls';
import { handle } from '../../platform/calls';
import { admins } from '../../platform/database';
import { assertJustSignedIn, replacePassword } from '../../platform/sign-in-accounts';

export const accountHandlers = [
  handle(changeAdminPassword, async ({ password }, { caller, now }) => {
    assertJustSignedIn(caller, now);
    await replacePassword(admins.doc(caller.id).path, password);
    return null;
  }),
];
