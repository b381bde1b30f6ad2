import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { applicantDetailsShape, type ApplicantDetails } from './applicant-details';
import { asTyped, correctionShape, planCorrection } from './correction';
import { detailProblems } from './detail-checks';

const TERMS = { bornBefore: '2007-04-01', now: Date.parse('2027-01-04'), language: 'en' } as const;
const schema = z.object(applicantDetailsShape());
const SOUND = {
  ...Object.fromEntries(Object.keys(schema.shape).map((name) => [name, ''])),
  fullname: 'Sample Candidate',
  dob: '2000-05-17',
  email: 'sample@example.com',
  mobile: '9876543210',
  xyear: '2016',
  xpercent: '81',
  address: '12 Sample Street',
  city: 'Pune',
  state: 'Maharashtra',
};

const row = (level: string, year: number) => ({
  [`${level}stream`]: 'Science',
  [`${level}year`]: String(year),
  [`${level}percent`]: '70',
});

function problemsOf(typed: object) {
  const { data, error } = schema.safeParse({ ...SOUND, ...typed });
  if (data) return detailProblems(data, TERMS);
  return Object.fromEntries(error.issues.map(({ path, message }) => [String(path[0]), message]));
}

describe('a new application', () => {
  it.each([
    [{ dob: '2006-01-01', xyear: '1985' }, { xyear: 'Too early for someone born in 2006' }],
    [{ xyear: '2010' }, { xyear: 'Too early for someone born in 2000' }],
    [{ xyear: '2028' }, { xyear: 'Choose a year from 1980 to this year' }],
    [{ dob: '2026-05-17' }, { dob: 'Date must be before 01 April 2007' }],
    [row('xii', 2016), { xiiyear: 'Must be after Class 10 (2016)' }],
    [
      { ...row('xii', 2018), ...row('graduate', 2017) },
      { graduateyear: 'Must be after Class 12 (2018)' },
    ],
    [
      { ...row('graduatetech', 2022), ...row('postgraduate', 2021) },
      { postgraduateyear: 'Cannot be before the degree (2022)' },
    ],
    [
      { diplomayear: '2020' },
      {
        diplomastream: 'Enter the stream, or empty this qualification',
        diplomapercent: 'Enter the percent or CGPA, or empty this qualification',
      },
    ],
    [
      { xiistream: 'Arts', xiicgpa: '7' },
      { xiiyear: 'Choose the year, or empty this qualification' },
    ],
    [{ xpercent: '' }, { xpercent: 'Class X Percent is Required' }],
    [{ xpercent: '8.6' }, { xpercent: 'This looks like a CGPA. Enter it under CGPA instead' }],
    [
      { xpercent: '0' },
      { xpercent: 'Enter a percent above 0 and up to 100, with at most two decimals' },
    ],
    [{ xcgpa: '86' }, { xcgpa: 'Enter a CGPA from 1 to 10, with at most two decimals' }],
    [{ fullname: '\u3164' }, { fullname: 'Full Name is Required' }],
    [{ city: '\u200d' }, { city: 'City is Required' }],
  ])('is refused for %j, by field', (typed, problems) => {
    expect(problemsOf(typed)).toEqual(problems);
  });

  it.each([
    ['Class 10 at eleven', { xyear: '2011' }],
    ['a CGPA alone', { xpercent: '', xcgpa: '10' }],
    ['a degree without Class 12', row('graduatetech', 2022)],
    ['an integrated master’s', { ...row('graduate', 2023), ...row('postgraduate', 2023) }],
    [
      'a later second degree',
      { ...row('graduate', 2021), ...row('postgraduate', 2023), ...row('graduatetech', 2027) },
    ],
    ['another qualification before Class 10', row('diploma', 2015)],
  ])('may have %s', (_, typed) => {
    expect(problemsOf(typed)).toEqual({});
  });

  it('reads each number in the script that it was typed in', () => {
    const typed = { xyear: '২০১৬', xpercent: '௭௨.௫%', xcgpa: '۸٫۶', mobile: '౯౮౭౬౫ ౪౩౨౧౦' };
    expect(schema.parse({ ...SOUND, ...typed })).toMatchObject({
      xyear: 2016,
      xpercent: 72.5,
      xcgpa: 8.6,
      mobile: '9876543210',
    });
  });
});

describe('a record from before these checks', () => {
  const record: ApplicantDetails = {
    ...schema.parse(SOUND),
    fullname: '\u3164',
    xyear: 1985,
    xpercent: 8.6,
    xiiyear: 1984,
  };
  const correct = (typed: object) => {
    const edited = z.object(correctionShape(record)).parse({ ...asTyped(record), ...typed });
    return planCorrection(record, edited, TERMS);
  };

  it('is left as it is by a form that nobody edited', () => {
    expect(correct({})).toMatchObject({ isEmpty: true, problems: {} });
  });

  it('takes a correction to one field, whatever is wrong with the others', () => {
    const { problems, update } = correct({ city: ' Patna ' });
    expect({ problems, update }).toEqual({ problems: {}, update: { city: 'Patna' } });
  });

  it('can have its CGPA moved and its name mended', () => {
    const { problems, update } = correct({ fullname: 'A.K. Rao', xpercent: '', xcgpa: '8.6' });
    expect(problems).toEqual({});
    expect(update).toEqual({
      fullname: 'A.K. Rao',
      nameKey: 'a k rao',
      nameTerms: expect.arrayContaining(['rao', 'a k rao']),
      xpercent: null,
      xcgpa: 8.6,
    });
  });

  it('is held to each rule that a correction bears on', () => {
    expect(Object.keys(correct({ xyear: '2016' }).problems)).toEqual(['xiiyear']);
    expect(Object.keys(correct({ dob: '2001-01-01' }).problems)).toEqual(['xyear', 'xiiyear']);
    expect(() => correct({ xpercent: '9' })).toThrow('CGPA');
  });
});
