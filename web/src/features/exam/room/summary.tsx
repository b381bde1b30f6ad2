import type { ReactNode } from 'react';
import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { useText } from '@web/ui/text/language';
import { Actions } from '@web/ui/layout/stacks';
import { breakpoints } from '@web/ui/layout/breakpoints';
import { Modal } from '@web/ui/feedback/modal';
import { Note } from '@web/ui/feedback/note';
import { paperText } from '../exam-text';
import { Palette, type Answers } from './palette';

/** In view however long the palette is. They reach into the dialog's padding to cover it. */
const StayingActions = styled(Actions)({
  position: 'sticky',
  bottom: -20,
  marginBlock: '-12px -20px',
  paddingBlock: '12px 20px',
  background: '#fff',
  [breakpoints.fromSm]: { bottom: -28 },
});

interface SummaryProps {
  answers: Answers;
  terms: ReactNode;
  onGo: (index: number) => void;
  onClose: () => void;
  onSubmit: () => void;
}

export function Summary({ answers, terms, onGo, onClose, onSubmit }: SummaryProps) {
  const text = useText(paperText);
  const unanswered = answers.slots.length - Object.keys(answers.choices).length;
  return (
    <Modal title={text.summary} onClose={onClose}>
      <Note tone={unanswered > 0 ? 'warning' : 'success'}>
        <span>{unanswered > 0 ? text.someUnanswered(unanswered) : text.allAnswered}</span>
      </Note>
      {terms}
      <Typography variant="body2" sx={{ color: 'text.secondary' }}>
        {text.isFinal}
      </Typography>
      <Palette answers={answers} onGo={onGo} />
      <StayingActions>
        <Button variant="contained" onClick={onSubmit}>
          {text.submit}
        </Button>
        <Button onClick={onClose}>{text.goBack}</Button>
      </StayingActions>
    </Modal>
  );
}
