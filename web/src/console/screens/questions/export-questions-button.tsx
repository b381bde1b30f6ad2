import { exportQuestions } from '@domain/questions/spreadsheet-calls';
import { call } from '@web/firebase/calls';
import { ExportButton } from '@web/console/kit/export-button';

export function ExportQuestionsButton() {
  return <ExportButton start={(requestId) => call(exportQuestions, { requestId })} />;
}
