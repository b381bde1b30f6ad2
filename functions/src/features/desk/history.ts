import type { Applicant } from '../../domain/people/applicant';
import type { Namesake } from '../../domain/people/applicant-history';
import { getApplicantHistory } from '../../domain/people/desk-calls';
import { isSettled, repeatedCycles, decidedCyclesOf } from '../../domain/people/namesakes';
import { readApplicantFile } from '../../records/applicant-file';
import { readApplicant } from '../../records/applicants';
import { handle } from '../../platform/calls/dispatch';
import { readNamesakes } from '../../records/namesake-rulings';

function asNamesake({ cycle: { status, holds }, ...applicant }: Applicant): Namesake {
  const { id, fullname, city, state, xyear, xpercent, registeredAt } = applicant;
  const { email, mobile } = holds.includes('erased') ? { email: '', mobile: '' } : applicant;
  return { id, fullname, email, mobile, city, state, xyear, xpercent, registeredAt, status, holds };
}

export const historyHandler = handle(getApplicantHistory, async ({ applicantId }) => {
  const [{ sheets, ...file }, { group, ruling }] = await Promise.all([
    readApplicantFile(applicantId),
    readApplicant(applicantId).then((applicant) => readNamesakes(applicant)),
  ]);
  return {
    ...file,
    sittings: sheets.map(({ id, deadline, deviceChanges, epoch, tabSwitches, choices, slots }) => ({
      attemptId: id,
      deadline,
      deviceChanges,
      deviceChangeCount: epoch - 1,
      tabSwitches,
      answered: Object.keys(choices).length,
      questions: slots.length,
    })),
    namesakes: {
      group: group.map(asNamesake),
      ruling: ruling ?? null,
      isSettled: isSettled(group, ruling),
      repeats: repeatedCycles(group.flatMap(decidedCyclesOf), ruling),
    },
  };
});
