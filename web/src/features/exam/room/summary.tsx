import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useText } from '@web/ui/text/language';
import { Actions } from '@web/ui/layout/stacks';
import { Modal } from '@web/ui/feedback/modal';
import { Note } from '@web/ui/feedback/note';
import { paperText } from '../exam-text';
import { Palette, type Answers } from './palette';

interface SummaryProps {
  answers: Answers;
  onGo: (index: number) => void;
  onClose: () => void;
  onSubmit: () => void;
}

export function Summary({ answers, onGo, onClose, onSubmit }: SummaryProps) {
  const text = useText(paperText);
  const unanswered = answers.slots.length - Object.keys(answers.choices).length;
  return (
    <Modal title={text.summary} onClose={onClose}>
      <Note tone={unanswered > 0 ? 'warning' : 'success'}>
        <span>{unanswered > 0 ? text.someUnanswered(unanswered) : text.allAnswered}</span>
      </Note>
      <Palette answers={answers} onGo={onGo} />
      <Typography variant="body2" sx={{ color: 'text.secondary' }}>
        {text.isFinal}
      </Typography>
      <Actions>
        <Button variant="contained" onClick={onSubmit}>
          {text.submit}
        </Button>
        <Button onClick={onClose}>{text.goBack}</Button>
      </Actions>
    </Modal>
  );
}
