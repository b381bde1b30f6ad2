import { useRef, useState, type ReactNode } from 'react';
import PdfIcon from '@mui/icons-material/PictureAsPdfOutlined';
import { doc, type CollectionReference } from 'firebase/firestore';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import { filesOf, type Notice } from '@domain/drives/advertisement';
import { textField } from '@domain/text/fields';
import { TextInput } from '@web/ui/forms/fields';
import { FieldGrid } from '@web/ui/layout/stacks';
import { toast } from '@web/ui/feedback/toasts';
import { saveAudited } from '@web/console/kit/data/audited-write';
import { FormDialog } from '@web/console/kit/dialogs';
import { ProgressBar } from '@web/console/kit/job-progress';
import type { SchemaForm } from '@web/console/kit/schema-form';
import { FileField } from './file-field';
import { newFilePath, removeUnusedFiles, upload } from './notice-files';
import { NoticePicture, Thumbnail } from './notice-picture';
import { checkedPdf, MAX_MEGABYTES, scaledImage, type PickedFile } from './picked-files';

/** A path that the record already has, or a file to upload. Empty until there is either. */
type FileChoice = string | PickedFile;
const fileChoice = (missing: string) => z.custom<FileChoice>(Boolean, missing);

export const noticeShape = {
  title: textField({ limit: 150, required: 'Enter a title' }),
  image: fileChoice('Choose a picture'),
  file: fileChoice('Choose a PDF'),
};
type TypedNotice = z.output<z.ZodMiniObject<typeof noticeShape>>;

export function typedNoticeOf(notice: Notice | null): TypedNotice {
  return {
    title: notice?.title ?? '',
    image: notice?.imagePath ?? '',
    file: notice?.filePath ?? '',
  };
}

function NoticeFields({ form }: { form: SchemaForm<TypedNotice, unknown> }) {
  const image = useController({ control: form.control, name: 'image' });
  const file = useController({ control: form.control, name: 'file' });
  const bind = (
    { field: { value, onChange, ref }, fieldState }: typeof image | typeof file,
    advice: string,
  ) => ({
    ref,
    picked: typeof value === 'string' ? null : value,
    prompt: value ? 'Choose another to replace it' : advice,
    onPick: onChange,
    error: fieldState.error?.message,
  });
  const picture = image.field.value;
  return (
    <>
      <TextInput label="Title" autoFocus {...form.field('title')} />
      <FieldGrid sx={{ rowGap: 1 }}>
        <FileField
          label="Image"
          accept="image/jpeg,image/png,image/webp"
          prepare={scaledImage}
          thumbnail={
            <NoticePicture
              source={typeof picture === 'string' ? picture || undefined : picture.blob}
              alt=""
            />
          }
          {...bind(image, 'Choose a JPEG, PNG or WebP picture')}
        />
        <FileField
          label="PDF"
          accept="application/pdf"
          prepare={checkedPdf}
          thumbnail={
            <Thumbnail>
              <PdfIcon />
            </Thumbnail>
          }
          {...bind(file, `Choose a PDF of up to ${MAX_MEGABYTES.pdf} MB`)}
        />
      </FieldGrid>
    </>
  );
}

/** Uploads what a save needs, and remembers every path that it has written to. */
function useUploads(recordId: string) {
  const begun = useRef<string[]>([]).current;
  const [progress, setProgress] = useState<{ label: string; share: number }>();
  async function pathOf(choice: FileChoice): Promise<string> {
    if (typeof choice === 'string') return choice;
    const path = newFilePath(recordId, choice.blob);
    const report = (bytes: number) =>
      setProgress({ label: `Uploading ${choice.name}`, share: bytes / choice.blob.size });
    begun.push(path);
    report(0);
    await upload(path, choice.blob, report).finally(() => setProgress(undefined));
    return path;
  }
  return { pathOf, progress, begun };
}

interface NoticeDialogProps<Data extends Notice, Typed extends TypedNotice> {
  noun: 'Advertisement' | 'Result';
  collection: CollectionReference<Data>;
  /** Null adds one. */
  notice: Data | null;
  form: SchemaForm<Typed, TypedNotice & Omit<Data, keyof Notice>>;
  onClose: () => void;
  /** Runs once the files are uploaded. If it rejects, nothing is saved. */
  beforeWrite?: () => Promise<void>;
  /** The fields that a plain notice lacks. */
  children?: ReactNode;
}

/** Nothing is uploaded before Save, and closing removes whatever the record does not use. */
export function NoticeDialog<Data extends Notice, Typed extends TypedNotice>(
  props: NoticeDialogProps<Data, Typed>,
) {
  const { noun, collection, notice, form, onClose, beforeWrite, children } = props;
  const [ref] = useState(() => (notice ? doc(collection, notice.id) : doc(collection)));
  const { pathOf, progress, begun } = useUploads(ref.id);
  return (
    <FormDialog
      title={`${notice ? 'Edit' : 'Add'} ${noun}`}
      width="md"
      form={form}
      notice={
        progress && <ProgressBar {...progress} remark={`${Math.round(progress.share * 100)}%`} />
      }
      onSave={async ({ image, file, ...fields }, requestId) => {
        const record = {
          ...fields,
          id: ref.id,
          imagePath: await pathOf(image),
          filePath: await pathOf(file),
          createdAt: notice?.createdAt ?? Date.now(),
        } as unknown as Data;
        await beforeWrite?.();
        await saveAudited({ ref, basedOn: notice, record, requestId });
        toast(`${noun} ${notice ? 'Updated' : 'Created'} Successfully`);
      }}
      onClose={() => {
        if (begun.length > 0) void removeUnusedFiles(ref, [...begun, ...filesOf(notice)]);
        onClose();
      }}
    >
      <NoticeFields form={form as unknown as SchemaForm<TypedNotice, unknown>} />
      {children}
    </FormDialog>
  );
}
