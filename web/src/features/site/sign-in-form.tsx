import { lazy, Suspense, useEffect, useRef, useState } from 'react';
import RefreshIcon from '@mui/icons-material/RefreshRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import { useNavigate } from 'react-router-dom';
import { tidyCode } from '@domain/text/typed-text';
import { codeOf } from '@web/firebase/failure';
import { homeOf, signIn } from '@web/firebase/session';
import { colours } from '@web/ui/layout/colours';
import { Form, TextInput } from '@web/ui/forms/fields';
import { useText } from '@web/ui/text/language';
import { FailureNote, Note } from '@web/ui/feedback/note';
import { PasswordInput } from '@web/ui/forms/password-input';
import { SubmitButton } from '@web/ui/forms/submit-button';
import { useAction } from '@web/ui/forms/use-action';
import { GuideModal } from './guide-modal';
import { signInText } from './sign-in-text';

const ForgotPasswordModal = lazy(() => import('./forgot-password-modal'));

const newSecurityCode = () => String(100_000 + Math.floor(Math.random() * 900_000));

type Problem = 'mandatory' | 'wrongCode' | 'rejected' | 'tooMany';

export function SignInForm() {
  const text = useText(signInText);
  const navigate = useNavigate();
  const form = useRef<HTMLFormElement>(null);
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState<Problem>();
  const [modal, setModal] = useState<'guide' | { forgotFor: string }>();
  // Drawn after hydration: the prerendered page is the same for everyone.
  useEffect(() => setCode(newSecurityCode()), []);

  const input = (name: string) => form.current?.elements.namedItem(name) as HTMLInputElement;
  const complain = (found: Problem, name: string) => {
    setProblem(found);
    input(name).focus();
  };

  const submit = useAction(async () => {
    setProblem(undefined);
    const empty = ['applicationid', 'password', 'enteredcode'].find(
      (name) => !input(name).value.trim(),
    );
    if (empty) return complain('mandatory', empty);
    if (tidyCode(input('enteredcode').value) !== code) return complain('wrongCode', 'enteredcode');
    try {
      const session = await signIn(input('applicationid').value, input('password').value);
      if (session) await navigate(homeOf(session));
      else complain('rejected', 'password');
    } catch (error) {
      if (codeOf(error) !== 'auth/too-many-requests') throw error;
      complain('tooMany', 'password');
    }
  });

  const close = () => setModal(undefined);
  return (
    <>
      <Form ref={form} onSubmit={() => submit.run()}>
        <TextInput
          label={text.id}
          name="applicationid"
          autoComplete="username"
          autoCapitalize="characters"
          spellCheck={false}
          maxLength={20}
        />
        <PasswordInput
          label={text.password}
          name="password"
          autoComplete="current-password"
          maxLength={200}
        />
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: 'minmax(0, 1fr) auto',
            alignItems: 'end',
            gap: 1.5,
            '& label': { whiteSpace: 'nowrap' },
          }}
        >
          <TextInput
            label={text.codeEntry}
            name="enteredcode"
            inputMode="numeric"
            autoComplete="off"
            maxLength={12}
          />
          <Box
            sx={{
              display: 'flex',
              alignItems: 'center',
              height: 48,
              pl: 1.75,
              pr: 0.5,
              borderRadius: 1,
              background: colours.brandTint,
            }}
          >
            <Box
              component="output"
              aria-label={text.codeShown}
              translate="no"
              sx={{
                width: '7.4ch',
                font: '700 1.125rem ui-monospace, monospace',
                letterSpacing: '0.12em',
                color: colours.brand,
                whiteSpace: 'nowrap',
              }}
            >
              {code || '······'}
            </Box>
            <IconButton
              aria-label={text.refreshCode}
              color="primary"
              onClick={() => setCode(newSecurityCode())}
            >
              <RefreshIcon />
            </IconButton>
          </Box>
        </Box>
        {problem && <Note tone="error">{text[problem]}</Note>}
        <FailureNote failure={submit.failure} />
        <SubmitButton isBusy={submit.isBusy}>{text.signIn}</SubmitButton>
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            justifyContent: 'space-between',
            m: -1,
            '& > button': { px: 1 },
          }}
        >
          <Button
            title={text.forgotTip}
            onClick={() => setModal({ forgotFor: input('applicationid').value })}
          >
            {text.forgot}
          </Button>
          <Button onClick={() => setModal('guide')}>{text.guide}</Button>
        </Box>
      </Form>
      {modal === 'guide' && <GuideModal onClose={close} />}
      {typeof modal === 'object' && (
        <Suspense>
          <ForgotPasswordModal who={modal.forgotFor} onClose={close} />
        </Suspense>
      )}
    </>
  );
}
