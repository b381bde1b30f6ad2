import type { Applicant } from '../../domain/people/applicant';
import { OUTCOME_NAMES, type Ranked } from '../../domain/merit/merit-list';
import { QUESTION_TYPES } from '../../domain/questions/question';
import type { Report } from '../../platform/background/jobs';
import { sheetOf, type Column } from '../../platform/files/workbook';
import { exportJob } from '../../platform/files/workbook-export';
import { frozenFile, readPeople } from './merit-records';

const ROWS_PER_READ = 1000;
const CONTACT = ['fullname', 'dob', 'email', 'mobile', 'city', 'state'] as const;

type Row = Ranked & Partial<Pick<Applicant, (typeof CONTACT)[number]>>;

const COLUMNS: Column<Row>[] = [
  { header: 'Rank', kind: 'number', value: (row) => row.rank },
  { header: 'Outcome', width: 18, value: (row) => OUTCOME_NAMES.en[row.outcome] },
  { header: 'Roll Number', value: (row) => row.rollNumber },
  { header: 'Application ID', value: (row) => row.applicantId },
  { header: 'Full Name', width: 26, value: (row) => row.fullname },
  { header: 'Total', kind: 'number', value: (row) => row.total },
  ...QUESTION_TYPES.map((type): Column<Row> => ({
    header: type,
    width: 8,
    kind: 'number',
    value: (row) => row.marks[type],
  })),
  { header: 'Wrong Answers', kind: 'number', value: (row) => row.wrong },
  { header: 'Percentile', kind: 'number', value: (row) => row.percentile },
  { header: 'Date of Birth', kind: 'day', value: (row) => row.dob },
  { header: 'Email', width: 32, value: (row) => row.email },
  { header: 'Mobile', value: (row) => row.mobile },
  { header: 'City', value: (row) => row.city },
  { header: 'State', width: 20, value: (row) => row.state },
];

/** The ranks are the frozen ones. The contacts are today's, and an erased applicant has none. */
async function* withContacts(ranked: Ranked[], report: Report) {
  for (let done = 0; done < ranked.length; done += ROWS_PER_READ) {
    await report({ done, total: ranked.length });
    const rows = ranked.slice(done, done + ROWS_PER_READ);
    const people = await readPeople(rows, CONTACT);
    yield* rows.map((row, place): Row => ({ ...row, ...people[place] }));
  }
}

export const listExport = exportJob<{ listId: string }>(
  'exportMeritList',
  'merit-list.xlsx',
  async ({ listId }, report) => {
    const { ranked } = await frozenFile(listId).read();
    return [sheetOf('Merit list', COLUMNS, withContacts(ranked, report))];
  },
);
