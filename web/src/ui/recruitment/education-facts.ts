import {
  EDUCATION_LEVELS,
  type ApplicantDetails,
  type EducationLevel,
} from '@domain/people/applicant-details';

export function describeMarks(percent: number | null, cgpa: number | null): string {
  return [percent !== null && `${percent}%`, cgpa !== null && `CGPA ${cgpa}`]
    .filter(Boolean)
    .join(' · ');
}

/** What was entered for one qualification, in a line. Empty if nothing was. */
export function describeLevel(details: ApplicantDetails, level: EducationLevel): string {
  const stream = level !== 'x' && details[`${level}stream`];
  const marks = describeMarks(details[`${level}percent`], details[`${level}cgpa`]);
  return [stream, details[`${level}year`], marks].filter(Boolean).join(' · ');
}

export function educationFacts(details: ApplicantDetails, names: Record<EducationLevel, string>) {
  return EDUCATION_LEVELS.map((level): [string, string] => [
    names[level],
    describeLevel(details, level),
  ]);
}
