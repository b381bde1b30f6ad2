import { changeAdminPassword } from '../../domain/people/account-calls';
import { handle } from '../../platform/calls/dispatch';
import { admins } from '../../records/collections';
import { assertJustSignedIn, replacePassword } from '../../records/sign-in-accounts';

export const accountHandlers = [
  handle(changeAdminPassword, async ({ password }, { caller, now }) => {
    assertJustSignedIn(caller, now);
    await replacePassword(admins.doc(caller.id).path, password);
    return null;
  }),
];
