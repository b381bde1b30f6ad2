import { settleNamesakes } from '../../domain/people/desk-calls';
import { handle } from '../../platform/calls/dispatch';
import { readNamesakes, rulingRef } from '../../records/namesake-rulings';
import { Refusal } from '../../platform/calls/refusal';
import { deskAction } from './desk-action';

export const settleNamesakesHandler = handle(settleNamesakes, (input, context) =>
  deskAction(settleNamesakes, input, context, async (transaction, applicant) => {
    const { group, ruling } = await readNamesakes(applicant, transaction);
    if (group.length < 2) {
      throw new Refusal('no-namesakes', 'Nobody else has this name and date of birth.');
    }
    const applicantIds = group.map(({ id }) => id).sort();
    if (input.people.flat().sort().join() !== applicantIds.join()) {
      throw new Refusal(
        'group-changed',
        `The ruling must name each of these once: ${applicantIds.join(', ')}. Reload to see the group as it is now.`,
      );
    }
    const people = input.people.map((accounts) => ({ applicantIds: accounts }));
    const signed = { by: context.caller.id, at: context.now, reason: input.reason };
    transaction.set(rulingRef(applicant), { people, applicantIds, ...signed });
    return { before: ruling ? { people: ruling.people } : null, after: { people } };
  }),
);
