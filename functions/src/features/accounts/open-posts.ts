import { isBeingRemoved, isOpen } from '../../domain/drives/advertisement';
import { applicationFor, type Application } from '../../domain/people/applicant';
import { advertisements } from '../../records/collections';
import { Refusal } from '../../platform/calls/refusal';

export async function applyForOpenPost(
  { advertisementId, postId }: Pick<Application, 'advertisementId' | 'postId'>,
  now: number,
): Promise<Application> {
  const advertisement = (await advertisements.doc(advertisementId).get()).data();
  const post = advertisement?.posts.find(({ id }) => id === postId);
  if (
    advertisement &&
    post &&
    isOpen(advertisement, now) &&
    !isBeingRemoved(advertisement, postId, now)
  ) {
    return applicationFor(advertisement, post, now);
  }
  throw new Refusal('post-closed', {
    en: 'Applications for this post are closed. Please choose another.',
    hi: 'इस पद के आवेदन बंद हो चुके हैं। कृपया दूसरा पद चुनें।',
  });
}
