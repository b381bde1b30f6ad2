import { useEffect, useState } from 'react';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { Audited } from '@domain/audit';
import { withDefaults, type Settings } from '@domain/drives/settings';
import { settingsForm, typedSettingsOf } from '@domain/drives/settings-form';
import { Card } from '@web/ui/layout/card';
import { Form } from '@web/ui/forms/fields';
import { FailureNote, Note } from '@web/ui/feedback/note';
import { toast } from '@web/ui/feedback/toasts';
import { useAuthor } from '@web/console/kit/audit/author';
import { saveAudited } from '@web/console/kit/data/audited-write';
import { storedSettings } from '@web/console/kit/data/firestore';
import { useSchemaForm, useSubmit } from '@web/console/kit/schema-form';
import { useUnsavedWork } from '@web/console/kit/unsaved-work';
import { HomeFigures } from './home-figures';
import { SettingsPanels } from './settings-panels';

type Stored = (Settings & Audited) | null;

const typedOf = (stored: Stored) => typedSettingsOf(withDefaults(stored ?? undefined));

export function SettingsEditor({ stored }: { stored: Stored }) {
  const [basedOn, setBasedOn] = useState(stored);
  const [ownWrite, setOwnWrite] = useState<string>();
  const form = useSchemaForm(settingsForm, typedOf(basedOn));
  const { reset, formState } = form;
  const { isDirty } = formState;
  const { submit, isBusy, failure } = useSubmit(form, async (record, requestId) => {
    setOwnWrite(requestId);
    await saveAudited({ ref: storedSettings, basedOn, record, requestId });
    toast('Settings saved');
  });

  const isBehind = stored?.auditId !== basedOn?.auditId;
  // Another admin's change is taken in only while there is no edit here to lose.
  const mayCatchUp = isBehind && (!isDirty || stored?.auditId === ownWrite);
  useEffect(() => {
    if (mayCatchUp) setBasedOn(stored);
  }, [mayCatchUp, stored]);
  useEffect(() => reset(typedOf(basedOn)), [reset, basedOn]);
  useUnsavedWork(isDirty);
  const rival = useAuthor(isBehind && !mayCatchUp ? stored?.auditId : undefined);

  return (
    <Form onSubmit={submit} aria-label="Portal settings">
      <SettingsPanels form={form} />
      <HomeFigures form={form} />
      <Card
        sx={{
          position: isDirty ? 'sticky' : 'static',
          bottom: 12,
          display: 'grid',
          gap: 1.5,
          p: { xs: 1.5, sm: 1.5 },
          boxShadow: isDirty ? 8 : undefined,
        }}
      >
        {isBehind && !mayCatchUp ? (
          <Note tone="error" title={`${rival ?? 'Another admin'} has changed the settings`}>
            Saving now would undo their work. Discard your changes to see theirs, then make yours
            again.
          </Note>
        ) : (
          isDirty && <FailureNote failure={failure} />
        )}
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
          <Box role="status" sx={{ flexGrow: 1, pl: 1, fontSize: '0.875rem', fontWeight: 600 }}>
            {isDirty ? 'Unsaved changes' : 'No unsaved changes'}
          </Box>
          <Button disabled={!isDirty || isBusy} onClick={() => reset()}>
            Discard
          </Button>
          <Button type="submit" variant="contained" disabled={!isDirty} loading={isBusy}>
            Save
          </Button>
        </Box>
      </Card>
    </Form>
  );
}
