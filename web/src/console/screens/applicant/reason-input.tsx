import type { ComponentProps } from 'react';
import { TextArea } from '@web/ui/forms/fields';

export function ReasonInput(props: Omit<ComponentProps<typeof TextArea>, 'label'>) {
  const hint = 'Kept in the audit log. The applicant can read it in a download of their data.';
  return <TextArea label="Reason" hint={hint} rows={2} {...props} />;
}
