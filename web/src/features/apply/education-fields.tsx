import { useId } from 'react';
import { styled } from '@mui/material/styles';
import {
  EDUCATION_LEVELS,
  FIRST_PASSING_YEAR,
  type EducationLevel,
} from '@domain/people/applicant-details';
import { applicantText } from '@web/ui/recruitment/applicant-text';
import { breakpoints } from '@web/ui/layout/breakpoints';
import { colours } from '@web/ui/layout/colours';
import { SelectInput, TextInput } from '@web/ui/forms/fields';
import { useText } from '@web/ui/text/language';
import { Section } from '@web/ui/layout/section';
import { Column } from '@web/ui/layout/stacks';
import { selectText } from '@web/ui/recruitment/post-select';
import type { DetailsForm } from './applicant-fields';
import { applyText } from './apply-text';

const Qualification = styled('div')({
  borderRadius: 12,
  background: colours.page,
  // The page's box model is inherited, which stops at a `details`.
  '& > *': { boxSizing: 'border-box' },
  '& > [id]': {
    padding: '12px 14px',
    fontWeight: 700,
    fontSize: '0.9375rem',
    lineHeight: 1.35,
    color: colours.brand,
    overflowWrap: 'anywhere',
  },
  '& > summary': {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: 8,
    minHeight: 48,
    borderRadius: 12,
    cursor: 'pointer',
    '&::-webkit-details-marker': { display: 'none' },
    '&:hover': { background: colours.brandTint },
    '&::after': {
      content: '""',
      flex: 'none',
      width: 9,
      height: 9,
      margin: '0 3px 4px',
      border: 'solid',
      borderWidth: '0 2px 2px 0',
      transform: 'rotate(45deg)',
    },
  },
  '&[open] > summary::after': { transform: 'translateY(4px) rotate(225deg)' },
});

/** Stream and year above the marks on a phone, and all in one row where there is room. */
const Row = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: 12,
  padding: '0 14px 14px',
  '& > div > label': { fontSize: '0.8125rem' },
  [breakpoints.belowMd]: { '& > :nth-last-of-type(n + 3)': { gridColumn: '1 / -1' } },
  [breakpoints.fromMd]: {
    gridTemplateColumns: 'repeat(4, minmax(0, 1fr))',
    '& > :nth-last-of-type(3)': { gridColumn: 2 },
  },
});

interface EducationProps {
  form: DetailsForm;
  /** Undefined in the prerendered page, which may have been built last year. */
  thisYear: number | undefined;
}

/** The browser's own fold, which opens before any script has arrived. */
function Level({ level, form, thisYear = 0 }: EducationProps & { level: EducationLevel }) {
  const text = useText(applicantText);
  const { select } = useText(selectText);
  const { orCgpa } = useText(applyText);
  const id = useId();
  const isOptional = level !== 'x';
  const Title = isOptional ? 'summary' : 'div';
  const years = Array.from(
    { length: thisYear - FIRST_PASSING_YEAR + 1 },
    (_, back) => thisYear - back,
  );
  return (
    <Qualification as={isOptional ? 'details' : 'div'} role="group" aria-labelledby={id}>
      <Title id={id}>{text.levels[level]}</Title>
      <Row>
        {isOptional && <TextInput label={text.stream} {...form.field(`${level}stream`)} />}
        <SelectInput label={text.year} {...form.field(`${level}year`)}>
          <option value="">{select}</option>
          {years.map((year) => (
            <option key={year}>{year}</option>
          ))}
        </SelectInput>
        <TextInput label={text.percent} inputMode="decimal" {...form.field(`${level}percent`)} />
        <TextInput label={orCgpa} inputMode="decimal" {...form.field(`${level}cgpa`)} />
      </Row>
    </Qualification>
  );
}

export function EducationFields(props: EducationProps) {
  const { education } = useText(applicantText);
  const { educationLead } = useText(applyText);
  return (
    <Section title={education} lead={educationLead}>
      <Column sx={{ gap: 1 }}>
        {EDUCATION_LEVELS.map((level) => (
          <Level key={level} level={level} {...props} />
        ))}
      </Column>
    </Section>
  );
}
