import { useEffect, useId, useRef, type ReactNode } from 'react';
import CloseIcon from '@mui/icons-material/CloseRounded';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { breakpoints } from '../layout/breakpoints';
import { colours } from '../layout/colours';
import { useText } from '../text/language';
import { Column } from '../layout/stacks';
import { useSecondTapGuard } from './second-tap';
import { commonText } from './states';

const Dialog = styled('dialog')({
  width: 'calc(100% - 32px)',
  maxWidth: 560,
  padding: 20,
  border: 0,
  borderRadius: 18,
  color: colours.ink,
  boxShadow: '0 24px 64px rgb(19 31 77 / 35%)',
  overscrollBehavior: 'contain',
  '&::backdrop': { background: 'rgb(13 20 48 / 60%)' },
  [breakpoints.fromSm]: { padding: 28 },
});

interface ModalProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is rendered. The browser's own dialog holds the focus, and costs no download. */
export function Modal({ title, onClose, children }: ModalProps) {
  const text = useText(commonText);
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useSecondTapGuard(ref);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    ref.current?.showModal();
    return () => opener?.focus();
  }, []);
  return (
    <Dialog ref={ref} aria-labelledby={titleId} onClose={onClose}>
      <Column>
        <Box sx={{ display: 'flex', alignItems: 'start', justifyContent: 'space-between', gap: 1 }}>
          <Typography id={titleId} variant="h2">
            {title}
          </Typography>
          <IconButton aria-label={text.close} onClick={onClose} sx={{ m: -0.75 }}>
            <CloseIcon />
          </IconButton>
        </Box>
        {children}
      </Column>
    </Dialog>
  );
}
