import type { Applicant } from '../../domain/people/applicant';
import { settleNamesakes } from '../../domain/people/desk-calls';
import { readApplicantFile, recordsOf } from '../../records/applicant-file';
import { collectionOf } from '../../platform/database/firestore';
import { enquiriesFrom } from '../../records/enquiries';
import { readNamesakes } from '../../records/namesake-rulings';

/** Bookkeeping that says nothing about the person. */
const INTERNAL = new Set(['shard', 'dueAt', 'sessionsValidFrom', 'nameKey', 'touchedIn']);
const TIME_FIELD = /^(at|deadline|\w+At)$/;

const asText = (time: number) => new Date(time).toISOString();

function readable(field: string, value: unknown): unknown {
  if (INTERNAL.has(field)) return undefined;
  if (field === 'deviceChanges') return (value as number[]).map(asText);
  return typeof value === 'number' && TIME_FIELD.test(field) ? asText(value) : value;
}

async function enquiriesOf(applicant: Applicant) {
  return (await enquiriesFrom(applicant)).map((doc) => ({
    ...doc.data(),
    replies: doc.data().replies.map(({ by, ...reply }) => reply),
  }));
}

/** Others' Application IDs are their sign-in names, so namesakes are only counted. */
async function namesakesOf(applicant: Applicant) {
  const { group, ruling } = await readNamesakes(applicant);
  const person = ruling?.people.find(({ applicantIds }) => applicantIds.includes(applicant.id));
  return {
    otherAccountsWithYourNameAndBirthDate: group.length - 1,
    otherAccountsRuledToBeYours: (person?.applicantIds.length ?? 1) - 1,
  };
}

/** Papers and markings stay out: they are the question bank's text, keys and weights. */
export async function dataAbout(applicant: Applicant, now: number) {
  const [{ sheets, messages, adminActions, ...file }, orders, scorecards, sent, namesakes] =
    await Promise.all([
      readApplicantFile(applicant.id),
      recordsOf(collectionOf('orders'), applicant.id),
      recordsOf(collectionOf('scorecards'), applicant.id),
      enquiriesOf(applicant),
      namesakesOf(applicant),
    ]);
  const data = {
    madeAt: now,
    applicant,
    answerSheets: sheets,
    scorecards,
    orders,
    ...file,
    // A provider's error can quote our own configuration.
    messages: messages.map(({ lastError, ...message }) => message),
    enquiries: sent,
    namesakes,
    changesByStaff: adminActions
      .filter(({ action }) => action !== settleNamesakes.name)
      .map(({ at, action, before, after, reason }) => ({ at, action, before, after, reason })),
  };
  return JSON.parse(JSON.stringify(data, readable)) as Record<string, unknown>;
}
