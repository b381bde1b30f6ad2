import * as z from 'zod/mini';
import { fieldText, type FieldText } from '../text/field-text';
import { emailField, fullnameField, mobileField, textField } from '../text/fields';
import type { Language } from '../text/language';
import { STATE_NAMES } from './states';
import { formatDate, istYear } from '../time';
import { tidyCode } from '../text/typed-text';

export const FIRST_PASSING_YEAR = 1980;
const EARLIEST_BIRTH = '1900-01-01';

/** Each level has `<level>year` and `<level>percent`, and all but Class 10 a `<level>stream`. */
export const EDUCATION_LEVELS = [
  'x',
  'xii',
  'graduate',
  'graduatetech',
  'postgraduate',
  'diploma',
] as const;
export type EducationLevel = (typeof EDUCATION_LEVELS)[number];

export const SOURCES = [
  'Search engine',
  'Social media',
  'Newspaper',
  'Job portal',
  'Friend or family',
  'College',
  'Other',
] as const;
export type Source = (typeof SOURCES)[number];

/** Forms send numbers as they were typed; they are stored as numbers, or null when left empty. */
function numberField(
  rules: { say: FieldText; required?: string },
  pattern: RegExp,
  isInRange: (value: number) => boolean,
  invalid: string,
) {
  const tidy = (typed: string) => tidyCode(typed).replace(/%$/, '').replace(',', '.');
  return z.pipe(
    textField({ ...rules, limit: 10, tidy }).check(
      z.refine((text) => text === '' || (pattern.test(text) && isInRange(Number(text))), invalid),
    ),
    z.transform((text) => (text === '' ? null : Number(text))),
  );
}

export function applicantDetailsShape(say = fieldText.en) {
  const year = (required?: string) =>
    numberField(
      { say, required },
      /^\d{4}$/,
      (value) => value >= FIRST_PASSING_YEAR,
      say.yearInvalid(FIRST_PASSING_YEAR),
    );
  const percent = (required?: string) =>
    numberField(
      { say, required },
      /^\d+(\.\d{0,2})?$/,
      (value) => value <= 100,
      say.percentInvalid,
    );
  const stream = textField({ limit: 60, say });
  return {
    fullname: fullnameField(say),
    dob: textField({ limit: 12, required: say.dobRequired, say }).check(
      z.refine((day) => z.regexes.date.test(day) && day >= EARLIEST_BIRTH, say.dobInvalid),
    ),
    email: emailField(say),
    mobile: mobileField(say),
    xyear: year(say.xyearRequired),
    xpercent: percent(say.xpercentRequired),
    xiistream: stream,
    xiiyear: year(),
    xiipercent: percent(),
    graduatestream: stream,
    graduateyear: year(),
    graduatepercent: percent(),
    graduatetechstream: stream,
    graduatetechyear: year(),
    graduatetechpercent: percent(),
    postgraduatestream: stream,
    postgraduateyear: year(),
    postgraduatepercent: percent(),
    diplomastream: stream,
    diplomayear: year(),
    diplomapercent: percent(),
    address: textField({ limit: 300, required: say.addressRequired, say }),
    city: textField({ limit: 80, required: say.cityRequired, say }),
    state: z.enum(STATE_NAMES, say.stateRequired),
    foundus: z.enum(['', ...SOURCES], say.chooseFromList),
  };
}

export type ApplicantDetails = z.output<z.ZodMiniObject<ReturnType<typeof applicantDetailsShape>>>;

/** The checks that depend on the settings and the date, as a message for each field that fails. */
export function eligibilityProblems(
  details: Partial<Record<keyof ApplicantDetails, unknown>>,
  { bornBefore, now, language }: { bornBefore: string; now: number; language: Language },
): Record<string, string> {
  const say = fieldText[language];
  const problems: Record<string, string> = {};
  if (typeof details.dob === 'string' && details.dob >= bornBefore) {
    problems.dob = say.dobTooLate(formatDate(bornBefore, language));
  }
  for (const level of EDUCATION_LEVELS) {
    if (Number(details[`${level}year`]) > istYear(now)) {
      problems[`${level}year`] = say.yearInvalid(FIRST_PASSING_YEAR);
    }
  }
  return problems;
}
