import type { ReactNode } from 'react';
import type { ButtonProps } from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { addPost } from '@domain/people/account-calls';
import { recordIdField } from '@domain/text/fields';
import { defineText } from '@domain/text/language';
import { call } from '@web/firebase/calls';
import { setApplicant, useApplicant } from '@web/firebase/session';
import { FailureNote } from '../feedback/note';
import { toast } from '../feedback/toasts';
import { Form } from '../forms/fields';
import { SubmitButton } from '../forms/submit-button';
import { useAction } from '../forms/use-action';
import { useCheckedForm } from '../forms/use-checked-form';
import { Actions } from '../layout/stacks';
import { useText } from '../text/language';
import { PostSelect, type OpenPost } from './post-select';

const addText = defineText(
  {
    another: 'Apply for another post',
    add: 'Add post',
    added: 'The post has been added.',
    noMore: 'There is no other open post just now.',
  },
  {
    another: 'दूसरे पद के लिए आवेदन करें',
    add: 'पद जोड़ें',
    added: 'पद जोड़ दिया गया।',
    noMore: 'अभी कोई और पद खुला नहीं है।',
  },
);

interface AddPostProps {
  /** Those that the candidate has already are left out. */
  posts: OpenPost[];
  /** Chosen to begin with. */
  postId?: string;
  hint?: ReactNode;
  /** In place of the usual words, when nothing is left to choose. */
  whenNone?: ReactNode;
  look?: Pick<ButtonProps, 'variant' | 'size'>;
  onAdded?: () => void;
}

export function AddPost({ posts, postId, hint, whenNone, look, onAdded }: AddPostProps) {
  const text = useText(addText);
  const { postIds } = useApplicant();
  const others = posts.filter((post) => !postIds.includes(post.postId));
  const form = useCheckedForm((say) => ({ postId: recordIdField(say.postRequired) }));
  const add = useAction(async (_, choice: { postId: string }) => {
    const { advertisementId = '' } = posts.find((post) => post.postId === choice.postId) ?? {};
    setApplicant((await call(addPost, { advertisementId, ...choice })).applicant);
    form.reset();
    toast(text.added);
    onAdded?.();
  });
  if (others.length === 0) {
    return whenNone ?? <Typography sx={{ color: 'text.secondary' }}>{text.noMore}</Typography>;
  }
  return (
    <Form {...form.submittingTo(add.run)}>
      <PostSelect
        // Begins afresh when a post is added or withdrawn.
        key={postIds.length}
        label={text.another}
        posts={others}
        defaultValue={postId}
        hint={hint}
        {...form.field('postId')}
      />
      <FailureNote failure={add.failure} />
      <Actions>
        <SubmitButton isBusy={add.isBusy} {...look}>
          {text.add}
        </SubmitButton>
      </Actions>
    </Form>
  );
}
