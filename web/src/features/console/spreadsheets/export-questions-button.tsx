import { exportQuestions } from '@domain/questions/spreadsheet-calls';
import { call } from '@web/firebase/calls';
import { ExportButton } from './export-button';

export function ExportQuestionsButton() {
  return <ExportButton start={(requestId) => call(exportQuestions, { requestId })} />;
}
