import AddIcon from '@mui/icons-material/AddRounded';
import RemoveIcon from '@mui/icons-material/CloseRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { doc } from 'firebase/firestore';
import { useFieldArray, useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { MAX_POSTS, POST_NAME_LIMIT, type Advertisement } from '@domain/drives/advertisement';
import { allowPostRemoval } from '@domain/drives/advertisement-calls';
import { textField } from '@domain/text/fields';
import { istDay } from '@domain/time';
import { numberField } from '@domain/text/typed-number';
import { call } from '@web/firebase/calls';
import { SelectInput, TextInput } from '@web/ui/forms/fields';
import { Column, FieldGrid } from '@web/ui/layout/stacks';
import { useAppliedPosts } from '@web/console/kit/data/applied-posts';
import { RowAction } from '@web/console/kit/tables/cells';
import { advertisements } from '@web/console/kit/data/firestore';
import { useSchemaForm } from '@web/console/kit/schema-form';
import { NoticeDialog, noticeShape, typedNoticeOf } from './notice-dialog';
import type { EditorProps } from './notices-screen';

const STATUS_MEANINGS = {
  active: 'Active: open for applications',
  draft: 'Draft: hidden from the public',
  closed: 'Closed: shown, but not open',
} satisfies Record<Advertisement['status'], string>;

const postForm = z.object({
  id: z.string(),
  name: textField({ limit: POST_NAME_LIMIT, required: 'Name the post' }),
  vacancies: numberField({ least: 1, most: 100_000, isWhole: true }),
});

const advertisementForm = z.object({
  ...noticeShape,
  status: z.enum(['draft', 'active', 'closed']),
  closingDate: z.iso.date('Enter the last day for applying'),
  posts: z.array(postForm).check(({ value: posts, issues }) => {
    const names = posts.map(({ name }) => name.toLowerCase());
    for (const [place, name] of names.entries()) {
      if (names.indexOf(name) === place) continue;
      issues.push({
        code: 'custom',
        input: name,
        path: [place, 'name'],
        message: 'Another post has this name',
      });
    }
  }),
});

const newPost = () => ({ id: doc(advertisements).id, name: '', vacancies: '1' });

export function AdvertisementDialog(editor: EditorProps<Advertisement>) {
  const { notice } = editor;
  const form = useSchemaForm(advertisementForm, {
    ...typedNoticeOf(notice),
    status: notice?.status ?? 'active',
    closingDate: notice?.closingDate ?? '',
    posts: notice?.posts.map((post) => ({ ...post, vacancies: String(post.vacancies) })) ?? [
      newPost(),
    ],
  });
  const { control } = form;
  const posts = useFieldArray({ control, name: 'posts', keyName: 'row' });
  const [status, closingDate] = useWatch({ control, name: ['status', 'closingDate'] });
  const isPast = status === 'active' && closingDate !== '' && closingDate < istDay(Date.now());
  const applied = useAppliedPosts(notice?.posts ?? []) ?? [];

  async function clearRemovals() {
    const kept = posts.fields.map(({ id }) => id);
    const postIds = notice?.posts.map(({ id }) => id).filter((id) => !kept.includes(id));
    if (notice && postIds?.length)
      await call(allowPostRemoval, { advertisementId: notice.id, postIds });
  }

  return (
    <NoticeDialog
      noun="Advertisement"
      collection={advertisements}
      form={form}
      beforeWrite={clearRemovals}
      {...editor}
    >
      <FieldGrid>
        <SelectInput label="Status" {...form.field('status')}>
          {Object.entries(STATUS_MEANINGS).map(([value, meaning]) => (
            <option key={value} value={value}>
              {meaning}
            </option>
          ))}
        </SelectInput>
        <TextInput
          label="Closing date"
          type="date"
          hint={
            isPast
              ? 'That day has passed, so nobody can apply.'
              : 'Applications close at midnight, Indian time.'
          }
          {...form.field('closingDate')}
        />
      </FieldGrid>
      <Column sx={{ gap: 1.5 }}>
        {posts.fields.map(({ row, id }, place) => (
          <Box
            key={row}
            role="group"
            aria-label={`Vacancy ${place + 1}`}
            sx={{
              display: 'grid',
              gridTemplateColumns: { xs: '1fr 84px auto', sm: '1fr 140px auto' },
              gap: 1,
            }}
          >
            <TextInput
              label={`Post ${place + 1}`}
              hint={applied.includes(id) && 'Has applicants, so it cannot be removed.'}
              {...form.field(`posts.${place}.name`)}
            />
            <TextInput
              label="Vacancies"
              inputMode="numeric"
              {...form.field(`posts.${place}.vacancies`)}
            />
            <Box sx={{ mt: 3.25 }}>
              <RowAction
                label={`Remove post ${place + 1}`}
                icon={<RemoveIcon />}
                disabled={posts.fields.length === 1 || applied.includes(id)}
                onClick={() => posts.remove(place)}
              />
            </Box>
          </Box>
        ))}
        <Button
          size="small"
          startIcon={<AddIcon />}
          disabled={posts.fields.length >= MAX_POSTS}
          onClick={() =>
            posts.append(newPost(), { focusName: `posts.${posts.fields.length}.name` })
          }
          sx={{ justifySelf: 'start' }}
        >
          Add a post ({posts.fields.length} of {MAX_POSTS})
        </Button>
      </Column>
    </NoticeDialog>
  );
}
