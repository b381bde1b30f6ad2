import { useState } from 'react';
import Button from '@mui/material/Button';
import { releaseMobile } from '@domain/people/desk-calls';
import { call } from '@web/firebase/calls';
import { toast } from '@web/ui/feedback/toasts';
import { SecondLine } from '@web/console/kit/tables/cells';
import { ConfirmDialog } from '@web/console/kit/dialogs';

/** Offered even when nobody is listed: an account goes on holding a number that it has moved from. */
export function ReleaseMobile({ mobile }: { mobile: string }) {
  const [isConfirming, setIsConfirming] = useState(false);
  return (
    <SecondLine>
      Has the network given {mobile} to someone new?{' '}
      <Button size="small" onClick={() => setIsConfirming(true)}>
        Release the number
      </Button>
      {isConfirming && (
        <ConfirmDialog
          title={`Release ${mobile}?`}
          confirmLabel="Release"
          isDestructive
          asksReason
          onClose={() => setIsConfirming(false)}
          onConfirm={async (answer) => {
            await call(releaseMobile, { ...answer, mobile });
            toast('The number is free to register');
          }}
        >
          Ring the number first. An account that still uses it loses its password, is told by
          e-mail, and must confirm a number again. Its holder can read your reason.
        </ConfirmDialog>
      )}
    </SecondLine>
  );
}
