import { expect, test } from 'vitest';
import { formatDate } from '@domain/time';
import { recordNameOf } from './record-name';

const recordId = '2717bdbe-e7d4-4393-b09b-2de734d14919';
const names = { posts: { clerk: 'Clerk' }, statuses: { registered: 'Registered' } };
const [from, to] = ['2027-01-01', '2027-01-31'];

test.each([
  ['applicants', {}, 'All applicants'],
  [
    'applicants',
    { status: 'registered', postId: 'clerk', from },
    `Applicants matching Registered, Clerk, registered from ${formatDate(from)}`,
  ],
  ['refunds', { applicantId: 'K7M2X9PQ', amountPaise: 23600 }, '₹236 to K7M2X9PQ'],
  ['disagreements', { applicantId: null, paymentId: 'pay_1' }, 'pay_1'],
  ['payments', { from, to }, `${formatDate(from)} to ${formatDate(to)}`],
  ['meritLists', { postName: 'Clerk', version: 2 }, 'Clerk, version 2'],
  ['questions', { fileName: 'bank.xlsx' }, 'bank.xlsx'],
  ['enquiries', null, 'An enquiry'],
])('an entry on %s with %j is named in words', (collection, after, name) => {
  expect(recordNameOf({ collection, recordId, before: null, after }, names).name).toBe(name);
});
