import type { ComponentProps } from 'react';
import { isOpen, postLabel } from '@domain/drives/advertisement';
import { defineText } from '@domain/text/language';
import { loadPublicReads } from '@web/firebase/settings';
import { SelectInput } from '../forms/fields';
import { useText } from '../text/language';

export const selectText = defineText({ select: '-- Select --' }, { select: '-- चुनें --' });

export interface OpenPost {
  advertisementId: string;
  postId: string;
  label: string;
  closingDate: string;
}

export async function loadOpenPosts(): Promise<OpenPost[]> {
  const advertisements = await (await loadPublicReads()).readAdvertisements(['active']);
  return advertisements
    .filter((advertisement) => isOpen(advertisement, Date.now()))
    .flatMap(({ id, title, posts, closingDate }) =>
      posts.map((post) => ({
        advertisementId: id,
        postId: post.id,
        closingDate,
        label: postLabel(title, post.name),
      })),
    );
}

export function PostSelect({
  posts,
  ...select
}: ComponentProps<typeof SelectInput> & { posts: OpenPost[] }) {
  const text = useText(selectText);
  return (
    <SelectInput {...select}>
      <option value="">{text.select}</option>
      {posts.map(({ postId, label }) => (
        <option key={postId} value={postId}>
          {label}
        </option>
      ))}
    </SelectInput>
  );
}
