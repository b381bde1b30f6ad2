import { planApplicantQuery, type ApplicantFilter } from '../../domain/applicant-filter';
import { QUESTION_TYPES } from '../../domain/question';
import { applicants, applyPlan } from '../../platform/database';
import { loadBank } from '../../platform/question-bank';
import { sheetOf } from '../../platform/workbook';
import { documentsOf, exportJob } from '../../platform/workbook-export';
import { APPLICANT_COLUMNS } from './applicant-sheet';
import { questionSheet } from './question-sheet';

export const questionsExport = exportJob<object>('exportQuestions', 'mcqs.xlsx', async () => {
  const { questions } = await loadBank();
  const byType = QUESTION_TYPES.flatMap((type) =>
    questions.filter((question) => question.type === type),
  );
  return [questionSheet(byType)];
});

export const applicantsExport = exportJob<ApplicantFilter>(
  'exportApplicants',
  'users.xlsx',
  (filter, report) => {
    const query = applyPlan(applicants, planApplicantQuery(filter));
    return [sheetOf('Users', APPLICANT_COLUMNS, documentsOf(query, report))];
  },
);
