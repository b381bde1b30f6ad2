import { erasures } from '../../records/applicant-file';
import { applicants } from '../../records/collections';
import { APPLICANT_DATA } from '../../records/personal-data/personal-data';

/** Safe to repeat: the applicant's record, from which the rest is found, goes at the end. */
export async function purge(id: string): Promise<void> {
  const applicant = (await applicants.doc(id).get()).data();
  // An earlier run stopped between its last two steps.
  if (!applicant) return void (await erasures.doc(id).delete());

  for (const { find, purge: rule } of APPLICANT_DATA.toReversed()) {
    if (rule.fate === 'keep') continue;
    await Promise.all((await find(applicant)).map((found) => rule.run(found, applicant)));
  }
}
