import { settleNamesakes } from '../../domain/calls/desk-calls';
import { readApplicant } from '../../platform/applicant-records';
import { audit } from '../../platform/audit';
import { handle } from '../../platform/calls';
import { applicants } from '../../platform/database';
import { readNamesakes, rulingRef } from '../../platform/namesake-rulings';
import { Refusal } from '../../platform/refusal';
import { once } from '../../platform/requests';

export const settleNamesakesHandler = handle(settleNamesakes, async (input, { caller, now }) => {
  const { requestId, applicantId, reason } = input;
  await once({ call: settleNamesakes.name, requestId }, now, async (transaction) => {
    const applicant = await readApplicant(applicantId, transaction);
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
    transaction.set(rulingRef(applicant), { people, applicantIds, by: caller.id, at: now, reason });
    audit(transaction, {
      by: caller.id,
      action: settleNamesakes.name,
      collection: applicants.id,
      recordId: applicantId,
      before: ruling ? { people: ruling.people } : null,
      after: { people },
      reason,
    });
  });
  return null;
});
