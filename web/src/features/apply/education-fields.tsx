import { useId } from 'react';
import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import { EDUCATION_LEVELS, type EducationLevel } from '@domain/people/applicant-details';
import { applicantText } from '@web/ui/recruitment/applicant-text';
import { breakpoints } from '@web/ui/layout/breakpoints';
import { colours } from '@web/ui/layout/colours';
import { SelectInput, TextInput } from '@web/ui/forms/fields';
import { useText } from '@web/ui/text/language';
import { Column, visuallyHidden } from '@web/ui/layout/stacks';
import { selectText } from '@web/ui/recruitment/post-select';
import type { ApplicationForm } from './use-application-form';

const TABLE_COLUMNS = '1.5fr 1.3fr 1.15fr 0.9fr';

/** A card on a phone, and a table row where there is room. */
const Row = styled('div')({
  display: 'grid',
  gap: 12,
  '& > :first-of-type': {
    fontWeight: 700,
    fontSize: '0.9375rem',
    lineHeight: 1.35,
    color: colours.brand,
  },
  [breakpoints.belowMd]: {
    gridTemplateColumns: '1.3fr 1fr',
    padding: 14,
    borderRadius: 12,
    background: colours.page,
    '& > :nth-of-type(-n + 2)': { gridColumn: '1 / -1' },
    '& > :empty': { display: 'none' },
    '& label': { fontSize: '0.8125rem' },
  },
  [breakpoints.fromMd]: {
    gridTemplateColumns: TABLE_COLUMNS,
    '& > :first-of-type': {
      display: 'flex',
      alignItems: 'center',
      height: 48,
      overflowWrap: 'anywhere',
    },
    '& label': visuallyHidden,
  },
});

interface EducationProps {
  form: ApplicationForm;
  years: number[];
}

function Level({ level, form, years }: EducationProps & { level: EducationLevel }) {
  const text = useText(applicantText);
  const { select } = useText(selectText);
  const id = useId();
  return (
    <Row role="group" aria-labelledby={id}>
      <div id={id}>{text.levels[level]}</div>
      {level === 'x' ? (
        <div />
      ) : (
        <TextInput label={text.stream} {...form.field(`${level}stream`)} />
      )}
      <SelectInput label={text.year} {...form.field(`${level}year`)}>
        <option value="">{select}</option>
        {years.map((year) => (
          <option key={year}>{year}</option>
        ))}
      </SelectInput>
      <TextInput label={text.percent} inputMode="decimal" {...form.field(`${level}percent`)} />
    </Row>
  );
}

export function EducationFields(props: EducationProps) {
  const text = useText(applicantText);
  return (
    <Column sx={{ gap: 1.5 }}>
      <Box
        aria-hidden
        sx={{
          display: { xs: 'none', md: 'grid' },
          gridTemplateColumns: TABLE_COLUMNS,
          gap: 1.5,
          fontSize: '0.875rem',
          fontWeight: 600,
          color: 'text.secondary',
        }}
      >
        {[text.qualification, text.stream, text.year, text.percent].map((heading) => (
          <span key={heading}>{heading}</span>
        ))}
      </Box>
      {EDUCATION_LEVELS.map((level) => (
        <Level key={level} level={level} {...props} />
      ))}
    </Column>
  );
}
