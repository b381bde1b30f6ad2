import type {
  Advertisement,
  UploadedResult,
} from '../../functions/src/domain/drives/advertisement';
import type { Question } from '../../functions/src/domain/questions/question';
import { DEFAULT_SETTINGS, type Settings } from '../../functions/src/domain/drives/settings';
import { DAY, istDay } from '../../functions/src/domain/time';
import { SAMPLE_QUESTIONS } from './sample-questions';

/** Sample data: the organisation, its GSTIN and its admin are made up. */
export const SAMPLE_ADMIN = { id: 'SAMP2345', password: 'SampleAdmin2345' };

export const SAMPLE_AUTHORSHIP = { auditId: 'sample', deleted: false };

export const SAMPLE_SETTINGS: Settings = {
  ...DEFAULT_SETTINGS,
  organisation: {
    name: 'Chayan Sample Recruitment',
    address: '1 Sample Marg, New Delhi 110001',
    state: 'Delhi',
    gstin: '07AAAAA0000A1Z4',
    sac: '998512',
    supportEmail: 'support@example.com',
    supportPhone: '011 0000 0000',
  },
};

export const SAMPLE_BANK: Question[] = SAMPLE_QUESTIONS.map((content, index) => ({
  ...content,
  id: `sample-${String(index + 1).padStart(3, '0')}`,
}));

function sampleNotice(id: string, title: string, file: string, createdAt: number): UploadedResult {
  const folder = `public/${id}`;
  const files = { imagePath: `${folder}/${file}.jpg`, filePath: `${folder}/${file}.pdf` };
  return { id, title, createdAt, ...files, ...SAMPLE_AUTHORSHIP };
}

export function sampleAdvertisement(now: number): Advertisement {
  return {
    ...sampleNotice('sample-drive', 'Graduate Recruitment Drive', 'advertisement', now - 30 * DAY),
    status: 'active',
    closingDate: istDay(now + 45 * DAY),
    posts: [
      { id: 'sample-support', name: 'Customer Support Associate', vacancies: 40 },
      { id: 'sample-technical', name: 'Technical Support Engineer', vacancies: 25 },
      { id: 'sample-data-entry', name: 'Data Entry Operator', vacancies: 30 },
      { id: 'sample-hr', name: 'HR Executive', vacancies: 8 },
      { id: 'sample-leader', name: 'Team Leader', vacancies: 6 },
    ],
  };
}

export function sampleResult(now: number): UploadedResult {
  return sampleNotice(
    'sample-result',
    'Sample result of an earlier drive',
    'result',
    now - 20 * DAY,
  );
}
