import NextIcon from '@mui/icons-material/ArrowForwardRounded';
import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import { Link } from 'react-router-dom';
import { useText } from '@web/ui/text/language';
import { commonText } from '@web/ui/feedback/states';

interface NextButtonProps {
  /** Makes it a link. */
  to?: string;
  onClick?: () => void;
  isBusy?: boolean;
}

export function NextButton({ to, onClick, isBusy }: NextButtonProps) {
  const text = useText(commonText);
  const link = to ? { component: Link, to } : {};
  return (
    <Button
      variant="contained"
      size="large"
      aria-busy={isBusy}
      endIcon={isBusy ? <CircularProgress size={18} color="inherit" aria-hidden /> : <NextIcon />}
      onClick={onClick}
      {...link}
    >
      {text.next}
    </Button>
  );
}
