import { useState } from 'react';
import TranslateIcon from '@mui/icons-material/TranslateRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { doc } from 'firebase/firestore';
import { useWatch } from 'react-hook-form';
import {
  isWeightedType,
  OPTION_IDS,
  type QuestionContent,
  type QuestionType,
} from '@domain/questions/question';
import { questionForm, typedQuestionOf, type TypedQuestion } from '@domain/questions/question-form';
import type { QuestionRecord } from '@domain/questions/question-record';
import { SelectInput, TextArea, TextInput } from '@web/ui/forms/fields';
import { Column, FieldGrid } from '@web/ui/layout/stacks';
import { FormDialog } from '@web/console/kit/dialogs';
import { questions } from '@web/console/kit/data/firestore';
import { useSchemaForm, type SchemaForm } from '@web/console/kit/schema-form';
import { QuestionPreview } from './question-preview';
import { TYPE_OPTIONS } from './question-types';
import { saveQuestion } from './save-question';

type QuestionForm = SchemaForm<TypedQuestion, QuestionContent>;

function LivePreview({ control }: Pick<QuestionForm, 'control'>) {
  const [text, options] = useWatch({ control, name: ['text', 'options'] });
  return <QuestionPreview text={{ ...text, en: text.en || 'The question' }} options={options} />;
}

function Fields({ form, startsWithHindi }: { form: QuestionForm; startsWithHindi: boolean }) {
  const [hasHindi, setHasHindi] = useState(startsWithHindi);
  const isWeighted = isWeightedType(useWatch({ control: form.control, name: 'type' }));
  return (
    <Column sx={{ gap: 1.75, '& textarea': { fieldSizing: 'content' } }}>
      <FieldGrid sx={{ rowGap: 1.75 }}>
        <SelectInput label="Type" {...form.field('type')}>
          {TYPE_OPTIONS.map(([type, label]) => (
            <option key={type} value={type}>
              {label}
            </option>
          ))}
        </SelectInput>
        {!isWeighted && (
          <SelectInput label="Correct Answer" {...form.field('key')}>
            <option value="">-- Select --</option>
            {OPTION_IDS.map((id) => (
              <option key={id} value={id}>
                Option {id.toUpperCase()}
              </option>
            ))}
          </SelectInput>
        )}
      </FieldGrid>
      <TextArea label="Question" autoFocus style={{ minHeight: 64 }} {...form.field('text.en')} />
      {hasHindi && <TextArea label="Question in Hindi" lang="hi" {...form.field('text.hi')} />}
      {OPTION_IDS.map((id) => {
        const letter = id.toUpperCase();
        return (
          <Box key={id} sx={{ display: 'flex', gap: 1.5 }}>
            <FieldGrid sx={{ flex: 1, gap: 1.5, '& > :only-child': { gridColumn: '1 / -1' } }}>
              <TextArea label={`Option ${letter}`} rows={1} {...form.field(`options.${id}.en`)} />
              {hasHindi && (
                <TextArea
                  label={`Option ${letter} in Hindi`}
                  lang="hi"
                  rows={1}
                  {...form.field(`options.${id}.hi`)}
                />
              )}
            </FieldGrid>
            {isWeighted && (
              <Box sx={{ width: 96 }}>
                <TextInput
                  label={`Weightage ${letter}`}
                  inputMode="decimal"
                  {...form.field(`weights.${id}`)}
                />
              </Box>
            )}
          </Box>
        );
      })}
      {!hasHindi && (
        <Button
          size="small"
          startIcon={<TranslateIcon />}
          onClick={() => setHasHindi(true)}
          sx={{ justifySelf: 'start' }}
        >
          Add Hindi
        </Button>
      )}
    </Column>
  );
}

interface QuestionDialogProps {
  /** Null adds a question, of `newType` to begin with. */
  question: QuestionRecord | null;
  newType: QuestionType;
  onSaved: (saved: QuestionContent) => void;
  onClose: () => void;
}

export function QuestionDialog({ question, newType, onSaved, onClose }: QuestionDialogProps) {
  const [id] = useState(() => question?.id ?? doc(questions).id);
  const form = useSchemaForm(questionForm, typedQuestionOf(question ?? { type: newType }));
  const parts = question ? [question.text, ...Object.values(question.options)] : [];
  return (
    <FormDialog
      title={question ? 'Edit MCQ' : 'Create MCQ'}
      width="lg"
      form={form}
      onClose={onClose}
      onSave={async (content, requestId) => {
        await saveQuestion({ ...content, id }, question, requestId);
        onSaved(content);
      }}
    >
      <Column sx={{ gap: 4, gridTemplateColumns: { md: 'minmax(0, 3fr) minmax(0, 2fr)' } }}>
        <Fields form={form} startsWithHindi={parts.some(({ hi }) => hi)} />
        <Column sx={{ gap: 1 }}>
          <Typography variant="h3">As a candidate sees it</Typography>
          <LivePreview control={form.control} />
        </Column>
      </Column>
    </FormDialog>
  );
}
