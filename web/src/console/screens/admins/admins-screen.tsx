import { useState } from 'react';
import DeleteIcon from '@mui/icons-material/DeleteOutlineRounded';
import EditIcon from '@mui/icons-material/EditOutlined';
import SendIcon from '@mui/icons-material/ForwardToInboxRounded';
import type { Admin } from '@domain/people/applicant';
import { deleteAdmin, sendAdminPassword } from '@domain/people/admin-calls';
import { call } from '@web/firebase/calls';
import { toast } from '@web/ui/feedback/toasts';
import { AddButton } from '@web/console/kit/add-button';
import { EmailAddress, RowAction } from '@web/console/kit/tables/cells';
import type { TableColumn } from '@web/console/kit/tables/columns';
import { DataTable } from '@web/console/kit/tables/data-table';
import { ConfirmDialog } from '@web/console/kit/dialogs';
import { admins } from '@web/console/kit/data/firestore';
import { useLiveList } from '@web/console/kit/data/live';
import { useAdminId } from '@web/console/kit/data/own-account';
import { Screen } from '@web/console/kit/screen';
import { CredentialChips, StatusChip } from '@web/console/kit/status-chip';
import { AdminDialog } from './admin-dialog';

type Task = { kind: 'edit'; admin?: Admin } | { kind: 'send' | 'delete'; admin: Admin };

function columnsFor(ownId: string, begin: (task: Task) => void): TableColumn<Admin>[] {
  return [
    { header: 'UID', width: 112, sortBy: ({ id }) => id, cell: ({ id }) => id },
    {
      header: 'Full Name',
      width: 150,
      grows: true,
      onPhone: 'title',
      sortBy: ({ fullname }) => fullname,
      cell: ({ id, fullname }) => (
        <>
          <b>{fullname}</b> {id === ownId && <StatusChip tone="info">You</StatusChip>}
        </>
      ),
    },
    {
      header: 'Email',
      width: 180,
      grows: true,
      sortBy: ({ email }) => email,
      cell: ({ email }) => <EmailAddress email={email} />,
    },
    { header: 'Mobile', width: 116, sortBy: ({ mobile }) => mobile, cell: ({ mobile }) => mobile },
    { header: 'Credentials', width: 196, cell: (admin) => <CredentialChips {...admin} /> },
    { header: 'User Type', width: 90, onPhone: 'hidden', cell: () => 'admin' },
    {
      header: 'Actions',
      width: 132,
      align: 'right',
      onPhone: 'actions',
      cell: (admin) => (
        <>
          <RowAction
            label={`Send password to ${admin.fullname}`}
            icon={<SendIcon />}
            onClick={() => begin({ kind: 'send', admin })}
          />
          <RowAction
            label={`Edit ${admin.fullname}`}
            icon={<EditIcon />}
            onClick={() => begin({ kind: 'edit', admin })}
          />
          <RowAction
            label={`Delete ${admin.fullname}`}
            icon={<DeleteIcon />}
            disabled={admin.id === ownId}
            onClick={() => begin({ kind: 'delete', admin })}
          />
        </>
      ),
    },
  ];
}

export default function AdminsScreen() {
  const rows = useLiveList(admins)?.toSorted((a, b) => a.fullname.localeCompare(b.fullname));
  const [task, setTask] = useState<Task>();
  const close = () => setTask(undefined);
  return (
    <Screen
      title="Admins"
      lead="Every admin can do everything in this console. Nobody can delete themselves."
      actions={<AddButton onClick={() => setTask({ kind: 'edit' })} />}
    >
      <DataTable
        label="Admins"
        rows={rows}
        columns={columnsFor(useAdminId(), setTask)}
        empty={{ title: 'No admins' }}
      />
      {task?.kind === 'edit' && <AdminDialog admin={task.admin} onClose={close} />}
      {task?.kind === 'send' && (
        <ConfirmDialog
          title="Send a password link?"
          confirmLabel="Send"
          onClose={close}
          onConfirm={async ({ requestId }) => {
            await call(sendAdminPassword, { requestId, adminId: task.admin.id });
            toast('Password Sent Successfully');
          }}
        >
          {task.admin.fullname} gets a link at {task.admin.email} and {task.admin.mobile}. It works
          once, for an hour. Their present password works until they use it.
        </ConfirmDialog>
      )}
      {task?.kind === 'delete' && (
        <ConfirmDialog
          title="Delete this admin?"
          confirmLabel="Delete"
          isDestructive
          onClose={close}
          onConfirm={async () => {
            await call(deleteAdmin, { adminId: task.admin.id });
            toast('Admin Deleted Successfully');
          }}
        >
          {task.admin.fullname} is signed out everywhere at once, and cannot sign in again. What
          they did stays in the audit log.
        </ConfirmDialog>
      )}
    </Screen>
  );
}
