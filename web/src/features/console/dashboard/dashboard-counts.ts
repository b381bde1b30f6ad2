import { query, where } from 'firebase/firestore';
import type { Post } from '@domain/advertisement';
import { SOURCES } from '@domain/applicant-details';
import { planApplicantQuery } from '@domain/applicant-filter';
import type { Status } from '@domain/cycle';
import { formatNumber } from '@domain/number-text';
import { DAY, istDay } from '@domain/time';
import {
  admins,
  advertisements,
  applicants,
  countOf,
  enquiriesIn,
  notDeleted,
  plannedQuery,
  questions,
} from '../firestore';
import type { Bar } from './bar-list';

/** Every figure is an aggregation query: no applicant's record is read. */

export const DAYS_SHOWN = 14;

export async function loadTotals() {
  const [adminCount, users, mcqs, ads, openEnquiries] = await Promise.all([
    countOf(admins),
    countOf(applicants),
    countOf(query(questions, notDeleted)),
    countOf(query(advertisements, notDeleted)),
    countOf(enquiriesIn('open')),
  ]);
  return { admins: adminCount, users, mcqs, ads, openEnquiries };
}

function withShares(bars: Bar[], whole: number): Bar[] {
  return bars.map((bar) => ({
    ...bar,
    remark: `${Math.round((100 * bar.count) / (whole || 1))}%`,
  }));
}

const STAGES: [label: string, status: Status][] = [
  ['Passed the initial test', 'initialExamPassed'],
  ['Paid or excused the fee', 'PaymentSuccess'],
  ['Completed the final exam', 'finalExamComplete'],
];

/** A stage counts those who are at it, and those who have gone beyond it. */
export async function loadFunnel(): Promise<Bar[]> {
  const [registered, ...atStage] = await Promise.all([
    countOf(applicants),
    ...STAGES.map(([, status]) => countOf(query(applicants, where('cycle.status', '==', status)))),
  ]);
  const reached = STAGES.map(([label], place) => ({
    label,
    count: atStage.slice(place).reduce((sum, count) => sum + count),
  }));
  return withShares([{ label: 'Registered', count: registered }, ...reached], registered);
}

const largestFirst = (bars: Bar[]) => bars.toSorted((a, b) => b.count - a.count);

export async function loadByPost(posts: Post[]): Promise<Bar[]> {
  const bars = posts.map(async ({ id, name, vacancies }) => {
    const count = await countOf(query(applicants, where('postIds', 'array-contains', id)));
    const remark = `for ${formatNumber(vacancies)}`;
    return { label: name, count, remark, to: `/adminuser?postId=${id}` };
  });
  return largestFirst(await Promise.all(bars));
}

export async function loadBySource(): Promise<Bar[]> {
  const bars = await Promise.all(
    [...SOURCES, ''].map(async (source) => ({
      label: source || 'Did not say',
      count: await countOf(query(applicants, where('foundus', '==', source))),
    })),
  );
  return withShares(
    largestFirst(bars),
    bars.reduce((sum, { count }) => sum + count, 0),
  );
}

export function loadByDay() {
  const now = Date.now();
  return Promise.all(
    Array.from({ length: DAYS_SHOWN }, async (_, place) => {
      const day = istDay(now - (DAYS_SHOWN - 1 - place) * DAY);
      const plan = planApplicantQuery({ from: day, to: day });
      return { day, count: await countOf(plannedQuery(applicants, plan)) };
    }),
  );
}
