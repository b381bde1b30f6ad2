import { RemindButton } from '@web/console/screens/users/remind-button';
import { ExportApplicantsButton } from '@web/console/screens/users/export-applicants-button';
import { UsersScreen } from '@web/console/screens/users/users-screen';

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
