import Button, { type ButtonProps } from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';

/** Stays enabled while busy, as a disabled button loses the keyboard's place. `useAction` ignores the press. */
export function SubmitButton({ isBusy, ...button }: ButtonProps & { isBusy: boolean }) {
  return (
    <Button
      type="submit"
      variant="contained"
      size="large"
      aria-busy={isBusy}
      startIcon={isBusy && <CircularProgress size={18} color="inherit" aria-hidden />}
      {...button}
    />
  );
}
