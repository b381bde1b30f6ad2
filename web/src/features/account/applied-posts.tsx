import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { addPost } from '@domain/people/account-calls';
import { isOnHold } from '@domain/people/cycle';
import { recordIdField } from '@domain/text/fields';
import { formatDate, startOfIstDay } from '@domain/time';
import { call } from '@web/firebase/calls';
import { setApplicant, useApplicant } from '@web/firebase/session';
import { useLoaded } from '@web/firebase/use-loaded';
import { colours } from '@web/ui/layout/colours';
import { Form } from '@web/ui/forms/fields';
import { useLanguage, useText } from '@web/ui/text/language';
import { Actions, Column } from '@web/ui/layout/stacks';
import { FailureNote } from '@web/ui/feedback/note';
import { loadOpenPosts, PostSelect, type OpenPost } from '@web/ui/recruitment/post-select';
import { useStanding } from '@web/ui/recruitment/use-standing';
import { Section } from '@web/ui/layout/section';
import { WhenLoaded } from '@web/ui/feedback/states';
import { SubmitButton } from '@web/ui/forms/submit-button';
import { toast } from '@web/ui/feedback/toasts';
import { useAction } from '@web/ui/forms/use-action';
import { useCheckedForm } from '@web/ui/forms/use-checked-form';
import { accountText } from './account-text';

function AddPost({ posts }: { posts: OpenPost[] }) {
  const text = useText(accountText);
  const form = useCheckedForm((say) => ({ postId: recordIdField(say.postRequired) }));
  const add = useAction(async (_, { postId }: { postId: string }) => {
    const advertisementId = posts.find((post) => post.postId === postId)?.advertisementId ?? '';
    setApplicant((await call(addPost, { advertisementId, postId })).applicant);
    form.reset();
    toast(text.postAdded);
  });
  if (posts.length === 0)
    return <Typography sx={{ color: 'text.secondary' }}>{text.noMorePosts}</Typography>;
  return (
    <Form {...form.submittingTo(add.run)}>
      <PostSelect label={text.anotherPost} posts={posts} {...form.field('postId')} />
      <FailureNote failure={add.failure} />
      <Actions>
        <SubmitButton isBusy={add.isBusy} variant="outlined" size="medium">
          {text.addPost}
        </SubmitButton>
      </Actions>
    </Form>
  );
}

export function AppliedPosts() {
  const text = useText(accountText);
  const language = useLanguage();
  const { applications, postIds, cycle } = useApplicant();
  const isWithdrawn = useStanding().kind === 'erased';
  const openPosts = useLoaded(loadOpenPosts);
  const warningFor = (id: string) => {
    const closing = openPosts.data?.find(({ postId }) => postId === id)?.closingDate;
    if (!closing || !cycle.expiresAt || cycle.expiresAt > startOfIstDay(closing)) return null;
    return (
      <Typography variant="body2" sx={{ mt: 0.5, color: colours.accentInk }}>
        {text.lapsesFirst(formatDate(closing, language), formatDate(cycle.expiresAt, language))}
      </Typography>
    );
  };
  return (
    <Section title={text.posts} lead={isWithdrawn ? undefined : text.postsLead}>
      <Column as="ul" sx={{ gap: 1, listStyle: 'none', p: 0, m: 0 }}>
        {applications.map(({ postId, postName, advertisementTitle, appliedAt }) => (
          <Box
            component="li"
            key={postId}
            sx={{ px: 2, py: 1.5, borderRadius: '12px', background: colours.page }}
          >
            <b>{postName}</b>
            <Typography variant="body2" sx={{ color: 'text.secondary' }}>
              {`${advertisementTitle} · ${text.appliedOn(formatDate(appliedAt, language))}`}
            </Typography>
            {isWithdrawn ? <b>{text.withdrawn}</b> : warningFor(postId)}
          </Box>
        ))}
      </Column>
      {!isOnHold(cycle) && (
        <WhenLoaded loaded={openPosts}>
          {(posts) => <AddPost posts={posts.filter(({ postId }) => !postIds.includes(postId))} />}
        </WhenLoaded>
      )}
    </Section>
  );
}
