import AddIcon from '@mui/icons-material/AddRounded';
import RemoveIcon from '@mui/icons-material/CloseRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useFieldArray } from 'react-hook-form';
import { MAX_HOME_FIGURES } from '@domain/drives/settings-form';
import { TextInput } from '@web/ui/forms/fields';
import { RowAction } from '@web/console/kit/tables/cells';
import { Panel } from '@web/console/kit/screen';
import type { SettingsForm } from './settings-panels';

export function HomeFigures({ form }: { form: SettingsForm }) {
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'homeFigures' });
  return (
    <Panel
      title="Home page figures"
      lead="The portal does not measure these. Show only what you can stand behind."
      actions={
        fields.length < MAX_HOME_FIGURES && (
          <Button
            startIcon={<AddIcon />}
            onClick={() => append({ value: '', label: { en: '', hi: '' } })}
          >
            Add a figure
          </Button>
        )
      }
    >
      {fields.map(({ id }, place) => (
        <Box
          key={id}
          role="group"
          aria-label={`Home page figure ${place + 1}`}
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: '84px 1fr auto', sm: '120px 1fr 1fr auto' },
            gap: { xs: 1, sm: 2 },
            '& > :nth-of-type(3)': { gridArea: { xs: '2 / 2', sm: 'auto' } },
          }}
        >
          <TextInput label={`Figure ${place + 1}`} {...form.field(`homeFigures.${place}.value`)} />
          <TextInput label="Caption" {...form.field(`homeFigures.${place}.label.en`)} />
          <TextInput
            label="Caption in Hindi"
            lang="hi"
            {...form.field(`homeFigures.${place}.label.hi`)}
          />
          <Box sx={{ mt: 3.25 }}>
            <RowAction
              label={`Remove figure ${place + 1}`}
              icon={<RemoveIcon />}
              onClick={() => remove(place)}
            />
          </Box>
        </Box>
      ))}
    </Panel>
  );
}
