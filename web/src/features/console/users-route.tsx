import { RemindButton } from './reminders/remind-button';
import { ExportApplicantsButton } from './spreadsheets/export-applicants-button';
import { UsersScreen } from './users/users-screen';

export default function UsersRoute() {
  return (
    <UsersScreen
      actionsFor={(filter) => (
        <>
          <RemindButton filter={filter} />
          <ExportApplicantsButton filter={filter} />
        </>
      )}
    />
  );
}
