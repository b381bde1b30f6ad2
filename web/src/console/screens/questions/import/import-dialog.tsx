import { useEffect, useEffectEvent, useState } from 'react';
import Button from '@mui/material/Button';
import { commitImport, previewImport } from '@domain/questions/spreadsheet-calls';
import type { OutputOf } from '@domain/contract';
import {
  FILE_TOO_LARGE,
  IMPORT_LIMITS,
  type ImportPreview,
} from '@domain/questions/question-import';
import { MINUTE } from '@domain/time';
import { call } from '@web/firebase/calls';
import { Failure } from '@web/firebase/failure';
import { FailureNote, Note } from '@web/ui/feedback/note';
import { Loading } from '@web/ui/feedback/states';
import { toast } from '@web/ui/feedback/toasts';
import { useAction } from '@web/ui/forms/use-action';
import { ConsoleDialog } from '@web/console/kit/dialogs';
import { JobProgress, useJob } from '@web/console/kit/job-progress';
import { FileChoice } from './file-choice';
import { Preview } from './import-preview';
import { recordCount } from '@web/console/kit/record-count';

/** Long enough for the largest file on a slow connection. */
const UPLOAD_TIMEOUT = 5 * MINUTE;

interface Upload {
  fileName: string;
  base64: string;
}

function readUpload(file: File): Promise<Upload> {
  const refusal = (en: string) => new Failure({ reason: 'bad-file', text: { en } });
  return new Promise((resolve, reject) => {
    if (file.size > IMPORT_LIMITS.bytes) throw refusal(FILE_TOO_LARGE);
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ fileName: file.name, base64: (reader.result as string).split(',')[1] ?? '' });
    reader.onerror = () => reject(refusal(`${file.name} could not be opened. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [checked, setChecked] = useState<{
    upload: Upload;
    preview: ImportPreview;
    isRenewed: boolean;
  }>();
  const [committed, setCommitted] = useState<OutputOf<typeof commitImport>>();
  const job = useJob(committed);

  async function check(upload: Upload, isRenewed = false) {
    const preview = await call(previewImport, upload, { timeout: UPLOAD_TIMEOUT });
    setChecked({ upload, preview, isRenewed });
  }
  const checking = useAction(async (_requestId, file: File) => check(await readUpload(file)));
  const committing = useAction(async () => {
    if (!checked?.preview.importId) return;
    try {
      setCommitted(await call(commitImport, { importId: checked.preview.importId }));
    } catch (error) {
      if (!(error instanceof Failure && error.reason === 'stale-preview')) throw error;
      await check(checked.upload, true);
    }
  });

  const outcome =
    committed && `MCQs Imported Successfully (${recordCount(committed.added + committed.changed)})`;
  const onListed = useEffectEvent(() => {
    if (outcome) toast(outcome);
    onClose();
  });
  useEffect(() => {
    if (job?.state === 'done') onListed();
  }, [job?.state]);

  if (committed) {
    return (
      <ConsoleDialog
        title="Import MCQs"
        onClose={onClose}
        notice={
          job?.state === 'running' && <JobProgress label="Adding them to the list" job={job} />
        }
      >
        <Note tone="success" role="status" title={outcome}>
          Exams draw on them already. The list catches up by itself, so you can close this.
        </Note>
      </ConsoleDialog>
    );
  }
  if (!checked) {
    return (
      <ConsoleDialog
        title="Import MCQs"
        onClose={onClose}
        notice={
          checking.failure && (
            <FailureNote
              failure={checking.failure}
              whenUnreachable="Upload failed. Check your connection, and choose the file again."
            />
          )
        }
      >
        {checking.isBusy ? (
          <Loading label="Reading the file…" />
        ) : (
          <FileChoice onChoose={checking.run} />
        )}
      </ConsoleDialog>
    );
  }
  const { upload, preview, isRenewed } = checked;
  return (
    <ConsoleDialog
      title="Import MCQs"
      width="md"
      isHeld={committing.isBusy}
      onClose={onClose}
      notice={
        committing.failure ? (
          <FailureNote failure={committing.failure} />
        ) : (
          isRenewed && (
            <Note tone="warning" role="alert">
              Nothing was imported, because the preview was out of date. This is a new one.
            </Note>
          )
        )
      }
      actions={
        <>
          <Button onClick={onClose} disabled={committing.isBusy}>
            Cancel
          </Button>
          <Button
            variant={preview.importId ? 'text' : 'contained'}
            onClick={() => setChecked(undefined)}
            disabled={committing.isBusy}
          >
            Choose again
          </Button>
          {preview.importId && (
            <Button
              variant="contained"
              loading={committing.isBusy}
              onClick={() => committing.run()}
            >
              Import
            </Button>
          )}
        </>
      }
    >
      <Preview fileName={upload.fileName} preview={preview} />
    </ConsoleDialog>
  );
}
