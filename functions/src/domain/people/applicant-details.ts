import * as z from 'zod/mini';
import { fieldText, type FieldText } from '../text/field-text';
import { emailField, fullnameField, mobileField, textField } from '../text/fields';
import { STATE_NAMES } from './states';
import { tidyCode } from '../text/typed-text';

export const FIRST_PASSING_YEAR = 1980;
const EARLIEST_BIRTH = '1900-01-01';
const BEST_CGPA = 10;

export const EDUCATION_LEVELS = [
  'x',
  'xii',
  'graduate',
  'graduatetech',
  'postgraduate',
  'diploma',
] as const;
export type EducationLevel = (typeof EDUCATION_LEVELS)[number];

/** A CGPA is kept as it is, since each board turns it into a percent in its own way. */
export function fieldsOfLevel(level: EducationLevel): DetailName[] {
  const common = [`${level}year`, `${level}percent`, `${level}cgpa`] as const;
  return level === 'x' ? [...common] : [`${level}stream`, ...common];
}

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
  const tidy = (typed: string) => tidyCode(typed).replace(/[%٪]$/, '').replace(',', '.');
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
  const marks = /^\d+(\.\d{0,2})?$/;
  const percent = numberField(
    { say },
    marks,
    (value) => value > 0 && value <= 100,
    say.percentInvalid,
  ).check(
    // Nobody passes with so few marks.
    z.refine((value) => !value || value > BEST_CGPA, say.percentIsCgpa),
  );
  const isCgpa = (value: number) => value >= 1 && value <= BEST_CGPA;
  const cgpa = numberField({ say }, marks, isCgpa, say.cgpaInvalid);
  const stream = textField({ limit: 60, say });
  return {
    fullname: fullnameField(say),
    dob: textField({ limit: 12, required: say.dobRequired, say, tidy: tidyCode }).check(
      z.refine((day) => z.regexes.date.test(day) && day >= EARLIEST_BIRTH, say.dobInvalid),
    ),
    email: emailField(say),
    mobile: mobileField(say),
    xyear: year(say.xyearRequired),
    xpercent: percent,
    xcgpa: cgpa,
    xiistream: stream,
    xiiyear: year(),
    xiipercent: percent,
    xiicgpa: cgpa,
    graduatestream: stream,
    graduateyear: year(),
    graduatepercent: percent,
    graduatecgpa: cgpa,
    graduatetechstream: stream,
    graduatetechyear: year(),
    graduatetechpercent: percent,
    graduatetechcgpa: cgpa,
    postgraduatestream: stream,
    postgraduateyear: year(),
    postgraduatepercent: percent,
    postgraduatecgpa: cgpa,
    diplomastream: stream,
    diplomayear: year(),
    diplomapercent: percent,
    diplomacgpa: cgpa,
    address: textField({ limit: 300, required: say.addressRequired, say }),
    city: textField({ limit: 80, required: say.cityRequired, say }),
    state: z.enum(STATE_NAMES, say.stateRequired),
    foundus: z.enum(['', ...SOURCES], say.chooseFromList),
  };
}

export type ApplicantDetails = z.output<z.ZodMiniObject<ReturnType<typeof applicantDetailsShape>>>;
export type DetailName = keyof ApplicantDetails;
