import { expect, test } from 'vitest';
import { sampleApplicant } from '../../../../tools/sample/sample-applicant';
import { mayOpen, nextRoute } from './journey';

const NOW = Date.now();
const STEPS = ['/verify', '/initialexam', '/result', '/reciept', '/finalexam', '/complete'];

test.each([
  ['unverified', '/verify', ['/verify']],
  ['registered', '/initialexam', ['/initialexam']],
  ['initialExamPassed', '/result', ['/result']],
  ['initialExamFailed', '/result', ['/result']],
  ['PaymentSuccess', '/finalexam', ['/result', '/reciept', '/finalexam']],
  ['finalExamComplete', '/complete', ['/result', '/reciept', '/complete']],
])('a candidate at %s belongs on %s, and may open only %j', (stage, home, open) => {
  const { applicant } = sampleApplicant(1, NOW, { stage, registeredAt: NOW - 45 * 60_000 });
  expect(nextRoute(applicant, NOW)).toBe(home);
  expect(STEPS.filter((route) => mayOpen(route, applicant, NOW))).toEqual(open);
});
