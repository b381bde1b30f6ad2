import * as z from 'zod/mini';
import { noteField, publishMeritList, type MeritPreview } from '@domain/merit/merit-calls';
import type { JobTicket } from '@domain/job';
import { rankedCount, type MeritRules } from '@domain/merit/merit-list';
import { formatNumber } from '@domain/text/number-text';
import { call } from '@web/firebase/calls';
import { TextArea } from '@web/ui/forms/fields';
import { FormDialog } from '@web/console/kit/dialogs';
import { useSchemaForm } from '@web/console/kit/schema-form';
import { VacanciesNote } from './vacancies-note';

interface PublishDialogProps {
  preview: MeritPreview;
  rules: MeritRules;
  /** The advertisement's vacancies. */
  advertised: number;
  onPublishing: (ticket: JobTicket<unknown>) => void;
  onClose: () => void;
}

export function PublishDialog({
  preview,
  rules,
  advertised,
  onPublishing,
  onClose,
}: PublishDialogProps) {
  const { post, version, counts, fingerprint, unplaced } = preview;
  const form = useSchemaForm(z.object({ note: noteField }), { note: '' });
  const told = rankedCount(counts) + unplaced;
  return (
    <FormDialog
      title={`Publish version ${version}?`}
      submitLabel="Publish"
      form={form}
      onClose={onClose}
      onSave={async ({ note }, requestId) => {
        const input = { requestId, postId: post.postId, rules, fingerprint, note };
        onPublishing(await call(publishMeritList, input));
      }}
    >
      <div>
        The list for <b>{post.postName}</b> goes public, with {formatNumber(counts.selected)}{' '}
        selected and {formatNumber(counts.waiting)} waiting. Each of {formatNumber(told)} candidates
        gets a scorecard, an e-mail and an SMS
        {unplaced > 0 && `, including ${formatNumber(unplaced)} left off the list`}. A version
        cannot be changed or withdrawn, only replaced by a later one.
      </div>
      <VacanciesNote advertised={advertised} inRules={rules.vacancies} />
      <TextArea
        label="Note for candidates (optional)"
        hint="Shown on the list and in the e-mail, such as why it was revised."
        rows={3}
        {...form.field('note')}
      />
    </FormDialog>
  );
}
