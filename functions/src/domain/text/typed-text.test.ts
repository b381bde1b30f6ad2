import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tidyAccountId } from '../people/account-id';
import { tidyCode, tidyLine, tidyMobile } from './typed-text';

it.each([
  '9876543210',
  '+91 98765 43210',
  '098765-43210',
  '0091 9876543210',
  '919876543210',
  '(+91) 98765–43210',
  '+91 098765 43210',
  '\u202a+91 98765 43210\u202c',
  '९८७६५४३२१०',
])('reads %s as the same mobile', (typed) => {
  expect(tidyMobile(typed)).toBe('9876543210');
});

it.each(
  'deva beng guru gujr orya tamldec telu knda mlym arab arabext olck mtei tibt lepc limb'.split(
    ' ',
  ),
)('reads the digits of the %s numbering system', (numberingSystem) => {
  const format = new Intl.NumberFormat('en', { numberingSystem, useGrouping: false });
  const typed = format.format(9876543210.5);
  expect(typed).not.toMatch(/\d/);
  expect(tidyCode(typed)).toBe('9876543210.5');
});

it.each(['\u3164', '\u115f\u1160', '\uffa0 \u2800', '\u200d\u200c', '\u00ad\ufe0f'])(
  'takes %j, which shows nothing, for empty',
  (typed) => expect(tidyLine(typed)).toBe(''),
);

it('keeps a mobile that itself starts with 91', () => {
  expect(['9198765432', '919198765432'].map(tidyMobile)).toEqual(['9198765432', '9198765432']);
});

it('reads an ID pasted in lower case with spaces', () => {
  expect(tidyAccountId(' k7m2 x9pq\u00a0\n')).toBe('K7M2X9PQ');
});

it('keeps the joiners that Indic names need', () => {
  expect(tidyLine(' क्\u200dषितिज  राव')).toBe('क्\u200dषितिज राव');
});

it('gives one well-formed line, which tidying again does not change', () => {
  const anyUnit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
  const texts = fc.string({
    unit: fc.oneof(anyUnit, fc.constantFrom(' ', '\r', '\n', '\0', '\u200b')),
  });
  const holds = fc.property(texts, (typed) => {
    const line = tidyLine(typed);
    expect(line).not.toMatch(/\p{Cc}|\p{Cs}/u);
    expect(tidyLine(line)).toBe(line);
  });
  fc.assert(holds, { seed: 2027, numRuns: 500 });
});
