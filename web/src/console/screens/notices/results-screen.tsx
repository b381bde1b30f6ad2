import * as z from 'zod/mini';
import type { UploadedResult } from '@domain/drives/advertisement';
import { results } from '@web/console/kit/data/firestore';
import { useSchemaForm } from '@web/console/kit/schema-form';
import { NoticeDialog, noticeShape, typedNoticeOf } from './notice-dialog';
import { NoticesScreen, type EditorProps } from './notices-screen';

const resultForm = z.object(noticeShape);

function ResultDialog(editor: EditorProps<UploadedResult>) {
  const form = useSchemaForm(resultForm, typedNoticeOf(editor.notice));
  return <NoticeDialog noun="Result" collection={results} form={form} {...editor} />;
}

export default function ResultsScreen() {
  return (
    <NoticesScreen
      noun="Result"
      lead="Result notices that you upload. Each is public, beside the merit lists, as soon as it is saved."
      collection={results}
      Editor={ResultDialog}
      afterDeletion="Merit lists and scorecards are not affected."
    />
  );
}
