import { beforeAll, expect, test } from 'vitest';
import { getAuditTrail } from '../../functions/src/domain/audit-filter';
import { db, sampleAdmin } from '../../tools/drivers/actors';
import { resetPortal } from '../../tools/drivers/stack';
import { writeRecords } from '../../tools/sample/load-sample';
import { sampleApplicant } from '../../tools/sample/sample-applicant';

beforeAll(resetPortal);

test('an applicant’s trail has every entry that concerns them, whatever it is filed under', async () => {
  const [person, other] = [1, 2].map((index) => sampleApplicant(index, Date.now()).applicant);
  const own = { applicantId: person.id };
  const entries = [
    ['waiveFee', 'applicants', person.id],
    ['declineRefund', 'refunds', 'refund-1'],
    ['closeDisagreement', 'disagreements', 'difference-1'],
    ['sendReminders', 'applicants', 'round-1'],
    ['publishMeritList', 'meritLists', 'list-1'],
    ['replyToEnquiry', 'enquiries', 'enquiry-1'],
    [
      'settleNamesakes',
      'applicants',
      other.id,
      { people: [{ applicantIds: [person.id, other.id] }] },
    ],
    ['exportApplicants', 'applicants', 'export-1', { search: person.mobile }],
  ];
  const unrelated = [
    ['disqualify', 'applicants', other.id],
    ['approveRefund', 'refunds', 'refund-2'],
    ['sendReminders', 'applicants', 'round-2'],
  ];
  await writeRecords([
    [`applicants/${person.id}`, person],
    [`applicants/${other.id}`, other],
    ['refunds/refund-1', { id: 'refund-1', ...own }],
    ['refunds/refund-2', { id: 'refund-2', applicantId: other.id }],
    ['disagreements/difference-1', { id: 'difference-1', ...own }],
    ['reminders/one', { jobId: 'round-1', ...own }],
    ['scorecards/one', { listId: 'list-1', ...own }],
    ['enquiries/enquiry-1', { email: person.email }],
    ...[...entries, ...unrelated].map(([action, collection, recordId, after = null], place) => [
      `audit/entry-${place}`,
      {
        at: new Date(1000 - place),
        by: 'ADMN2345',
        action,
        collection,
        recordId,
        before: null,
        after,
      },
    ]),
  ]);

  const admin = await sampleAdmin();
  const actionsFor = async (search) =>
    (await admin.call(getAuditTrail, { search })).entries.map(({ action }) => action);
  const actions = entries.map(([action]) => action);
  expect(await actionsFor(person.id.toLowerCase())).toEqual(actions);
  expect(await actionsFor(`+91 ${person.mobile}`)).toEqual(actions);
  expect(await actionsFor('nobody@example.com')).toEqual([]);

  await db.doc(`applicants/${person.id}`).delete();
  expect(await actionsFor(person.id)).toEqual(actions.slice(0, 5));
});
