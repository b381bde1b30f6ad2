import { useCallback, useEffect, useState } from 'react';
import ImageIcon from '@mui/icons-material/ImageOutlined';
import { styled } from '@mui/material/styles';
import { getBlob, ref as fileAt } from 'firebase/storage';
import { useLoaded } from '@web/firebase/use-loaded';
import { colours } from '@web/ui/layout/colours';
import { storage } from '@web/console/kit/data/storage';

export const Thumbnail = styled('div')({
  flex: 'none',
  display: 'grid',
  placeItems: 'center',
  width: 100,
  height: 53,
  overflow: 'hidden',
  borderRadius: 8,
  background: colours.brandTint,
  color: colours.brandBright,
  '& img': { width: 100, height: 53, objectFit: 'contain' },
});

/** `source` is a path in Storage or a picked file. A draft's files have no public address. */
export function NoticePicture({ source, alt }: { source: string | Blob | undefined; alt: string }) {
  const { data: blob } = useLoaded(
    useCallback(
      async () => (typeof source === 'string' ? getBlob(fileAt(storage, source)) : source),
      [source],
    ),
  );
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = blob && URL.createObjectURL(blob);
    setUrl(made);
    return () => (made ? URL.revokeObjectURL(made) : undefined);
  }, [blob]);
  return <Thumbnail>{url ? <img src={url} alt={alt} /> : <ImageIcon />}</Thumbnail>;
}
