import NextIcon from '@mui/icons-material/ArrowForwardRounded';
import Button, { type ButtonProps } from '@mui/material/Button';
import { Link } from 'react-router-dom';
import { useText } from '@web/ui/language';
import { commonText } from '@web/ui/states';

/** A link when it has a `to`. */
export function NextButton({ to, ...button }: ButtonProps & { to?: string }) {
  const text = useText(commonText);
  const link = to ? { component: Link, to } : {};
  return (
    <Button variant="contained" size="large" endIcon={<NextIcon />} {...link} {...button}>
      {text.next}
    </Button>
  );
}
