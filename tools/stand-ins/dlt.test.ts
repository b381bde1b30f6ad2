import { expect, test } from 'vitest';
import {
  SMS_TEMPLATES,
  SMS_VARIABLE_TAGS,
} from '../../functions/src/domain/messages/sms-templates';
import { dltProblem } from './dlt';

const PORTAL = 'https://jobs.example.in';

test.each([
  [`See ${PORTAL}/scorecard`, {}, 'not whitelisted'],
  [`See ${PORTAL}?t=abc`, {}, 'not whitelisted'],
  [`See ${PORTAL}/password#t=abc`, {}, 'not whitelisted'],
  ['See www.example.com', {}, 'not whitelisted'],
  ['', { portal: 'https://other.example.in' }, 'its tag, url'],
  ['', { password: 'with-dash' }, 'its tag, alphanumeric'],
  ['', { code: '12 345' }, 'its tag, numeric'],
  ['', { token: 'a'.repeat(41) }, 'over 40'],
])('"%s" with %j is dropped', (text, variables, cause) => {
  expect(dltProblem(text, variables, PORTAL)).toContain(cause);
});

test.each(Object.entries(SMS_TEMPLATES))(
  '%s passes, with no link split over a variable',
  (_, template) => {
    const valueOf = (name: string) => (SMS_VARIABLE_TAGS[name] === 'url' ? PORTAL : '234');
    const text = template
      .replace('PORTAL', PORTAL)
      .replace(/##(\w+)##/g, (_mark, name: string) => valueOf(name));
    expect(dltProblem(text, {}, PORTAL)).toBeUndefined();
    expect(template).not.toMatch(/##portal##\S/);
  },
);
