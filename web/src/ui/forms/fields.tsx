import { useId, type ComponentProps, type FormEvent, type ReactNode } from 'react';
import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import { colours } from '../layout/colours';
import { Column } from '../layout/stacks';

/**
 * Native controls with the label above. A phone opens its own pickers for them, they work before
 * any script has arrived, and they cost a tenth of the bytes of MUI's TextField.
 */

const CHEVRON = `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='%23545c73' stroke-width='2.2' stroke-linecap='round'%3E%3Cpath d='m7 10 5 5 5-5'/%3E%3C/svg%3E")`;

const Frame = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: 6,
  '& > label': { fontSize: 'var(--label-size, 0.9375rem)', fontWeight: 600, lineHeight: 1.35 },
  '& input, & select, & textarea': {
    display: 'block',
    width: '100%',
    minHeight: 48,
    padding: '10px 14px',
    font: 'inherit',
    lineHeight: 1.5,
    color: colours.ink,
    backgroundColor: '#fff',
    border: `1px solid ${colours.fieldLine}`,
    borderRadius: 10,
    '&:focus': { outline: `2px solid ${colours.brandBright}`, outlineOffset: -1 },
    '&[aria-invalid="true"]': { outline: `2px solid ${colours.errorInk}`, outlineOffset: -1 },
    '&[aria-invalid="true"]:focus': { boxShadow: `0 0 0 5px ${colours.errorInk}33` },
    '&:disabled': { backgroundColor: colours.page },
  },
  '& select': {
    appearance: 'none',
    paddingRight: 36,
    textOverflow: 'ellipsis',
    backgroundImage: CHEVRON,
    backgroundRepeat: 'no-repeat',
    backgroundPosition: 'right 8px center',
    backgroundSize: 24,
  },
  '& textarea': { resize: 'vertical' },
});

const Remark = styled('div')({ fontSize: '0.875rem', lineHeight: 1.45, color: colours.muted });
const Problem = styled(Remark)({ color: colours.errorInk, fontWeight: 600 });

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
}

function useDescription({ hint, error }: Omit<FieldProps, 'label'>) {
  const id = useId();
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ');
  return {
    control: { id, 'aria-invalid': Boolean(error), 'aria-describedby': describedBy || undefined },
    remarks: (
      <>
        {error && <Problem id={`${id}-error`}>{error}</Problem>}
        {hint && <Remark id={`${id}-hint`}>{hint}</Remark>}
      </>
    ),
  };
}

type Control = ReturnType<typeof useDescription>['control'];

function Field({
  label,
  children,
  ...remarked
}: FieldProps & { children: (control: Control) => ReactNode }) {
  const { control, remarks } = useDescription(remarked);
  return (
    <Frame>
      <label htmlFor={control.id}>{label}</label>
      {children(control)}
      {remarks}
    </Frame>
  );
}

export type TextInputProps = FieldProps & ComponentProps<'input'> & { endButton?: ReactNode };

export function TextInput({ label, hint, error, endButton, ...input }: TextInputProps) {
  return (
    <Field {...{ label, hint, error }}>
      {(control) =>
        endButton ? (
          <Box sx={{ position: 'relative' }}>
            <input {...control} {...input} style={{ paddingRight: 52 }} />
            <Box sx={{ position: 'absolute', top: 4, right: 4 }}>{endButton}</Box>
          </Box>
        ) : (
          <input {...control} {...input} />
        )
      }
    </Field>
  );
}

/** Not `type="email"`, whose own tidying and checks differ from ours. */
export function EmailInput(input: TextInputProps) {
  return <TextInput inputMode="email" autoComplete="email" autoCapitalize="none" {...input} />;
}

export function PhoneInput(input: TextInputProps) {
  return <TextInput type="tel" autoComplete="tel-national" {...input} />;
}

export function SelectInput({
  label,
  hint,
  error,
  ...select
}: FieldProps & ComponentProps<'select'>) {
  return (
    <Field {...{ label, hint, error }}>{(control) => <select {...control} {...select} />}</Field>
  );
}

export function TextArea({ label, hint, error, ...area }: FieldProps & ComponentProps<'textarea'>) {
  return (
    <Field {...{ label, hint, error }}>
      {(control) => <textarea rows={5} {...control} {...area} />}
    </Field>
  );
}

export function CheckInput({ label, hint, error, ...input }: FieldProps & ComponentProps<'input'>) {
  const { control, remarks } = useDescription({ hint, error });
  return (
    <Box
      sx={{
        display: 'flex',
        gap: 1.5,
        '& input': { flex: 'none', width: 24, height: 24, m: 0, accentColor: colours.brand },
      }}
    >
      <input type="checkbox" {...control} {...input} />
      <Column sx={{ gap: 0.75 }}>
        <label htmlFor={control.id}>{label}</label>
        {remarks}
      </Column>
    </Box>
  );
}

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: (event: FormEvent<HTMLFormElement>) => unknown;
}

/** With this method, a press before the scripts arrive neither reloads nor puts a password in the URL. */
export function Form({ onSubmit, children, ...form }: FormProps) {
  const submit = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault();
    // A dialog's form is, to React, inside the form that opened it.
    event.stopPropagation();
    void onSubmit(event);
  };
  return (
    <form method="dialog" noValidate {...form} onSubmit={submit}>
      <Column>{children}</Column>
    </form>
  );
}
