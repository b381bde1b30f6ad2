import { QuestionsScreen } from '@web/console/screens/questions/questions-screen';
import { ExportQuestionsButton } from '@web/console/screens/questions/export-questions-button';
import { ImportQuestionsButton } from '@web/console/screens/questions/import/import-questions-button';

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
