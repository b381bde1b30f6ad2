import { QuestionsScreen } from './questions/questions-screen';
import { ExportQuestionsButton } from './spreadsheets/export-questions-button';
import { ImportQuestionsButton } from './spreadsheets/import-questions-button';

export default function QuestionsRoute() {
  return (
    <QuestionsScreen
      fileActions={
        <>
          <ImportQuestionsButton />
          <ExportQuestionsButton />
        </>
      }
    />
  );
}
