import { useEffect, useMemo, useState } from 'react';
import Button from '@mui/material/Button';
import { Link, useSearchParams } from 'react-router-dom';
import { FIRST_PASSING_YEAR } from '@domain/people/applicant-details';
import { register } from '@domain/people/account-calls';
import { istYear } from '@domain/time';
import { call } from '@web/firebase/calls';
import { useLoaded } from '@web/firebase/use-loaded';
import { applicantText } from '@web/ui/recruitment/applicant-text';
import { Form } from '@web/ui/forms/fields';
import { useLanguage, useText } from '@web/ui/text/language';
import { Actions } from '@web/ui/layout/stacks';
import { Modal } from '@web/ui/feedback/modal';
import { FailureNote, Note } from '@web/ui/feedback/note';
import { Page } from '@web/ui/layout/page';
import { loadOpenPosts } from '@web/ui/recruitment/post-select';
import { Section } from '@web/ui/layout/section';
import { commonText, Failed } from '@web/ui/feedback/states';
import { SubmitButton } from '@web/ui/forms/submit-button';
import { useAction } from '@web/ui/forms/use-action';
import { AddressFields, ConsentFields, PersonalFields } from './applicant-fields';
import { applyText } from './apply-text';
import { EducationFields } from './education-fields';
import { useApplicationForm, type TypedApplication } from './use-application-form';

/** Empty in the prerendered page, which may have been built last year. */
function usePassingYears(): number[] {
  const [years, setYears] = useState<number[]>([]);
  useEffect(() => {
    const latest = istYear(Date.now());
    setYears(Array.from({ length: latest - FIRST_PASSING_YEAR + 1 }, (_, back) => latest - back));
  }, []);
  return years;
}

/** An advertisement's Apply link narrows the list to its own posts. */
function useOfferedPosts() {
  const loaded = useLoaded(loadOpenPosts);
  const wanted = useSearchParams()[0].get('advertisement');
  const posts = useMemo(() => {
    const own = loaded.data?.filter(({ advertisementId }) => advertisementId === wanted);
    return own?.length ? own : loaded.data;
  }, [loaded.data, wanted]);
  const only =
    wanted && posts?.length === 1 && posts[0]?.advertisementId === wanted ? posts[0] : undefined;
  return { ...loaded, posts, only, isNarrowed: posts?.length !== loaded.data?.length };
}

export default function ApplyPage() {
  const text = useText(applyText);
  const { education } = useText(applicantText);
  const { next } = useText(commonText);
  const language = useLanguage();
  const years = usePassingYears();
  const { posts, only, isNarrowed, failure, reload } = useOfferedPosts();
  const form = useApplicationForm();
  const [isDone, setIsDone] = useState(false);

  const { element } = form;
  useEffect(() => {
    const select = element.current?.querySelector<HTMLSelectElement>('[name="postId"]');
    if (select && only) select.value = only.postId;
  }, [only, element]);

  const submit = useAction(async (requestId, typed: TypedApplication) => {
    const advertisementId =
      posts?.find(({ postId }) => postId === typed.postId)?.advertisementId ?? '';
    await call(register, { ...typed, advertisementId, requestId, language });
    form.clear();
    setIsDone(true);
  });

  const postHint =
    posts?.length === 0 ? text.noPosts : isNarrowed && <Link to="/apply">{text.allPosts}</Link>;
  return (
    <Page title={text.heading} lead={text.lead} step={1}>
      {failure && <Failed failure={failure} onRetry={reload} />}
      <Form {...form.submittingTo(submit.run)}>
        <PersonalFields form={form} posts={posts ?? []} postHint={postHint} />
        <Section title={education} lead={text.educationLead}>
          <EducationFields form={form} years={years} />
        </Section>
        <AddressFields form={form} />
        <ConsentFields form={form} />
        <FailureNote failure={submit.failure} whenUnreachable={text.failed} />
        <Actions>
          <SubmitButton isBusy={submit.isBusy}>{text.submit}</SubmitButton>
        </Actions>
      </Form>
      {isDone && (
        <Modal title={text.done} onClose={() => setIsDone(false)}>
          <Note tone="success">{text.checkMessages}</Note>
          <Button component={Link} to="/signin" variant="contained" size="large">
            {next}
          </Button>
        </Modal>
      )}
    </Page>
  );
}
