import AddIcon from '@mui/icons-material/AddRounded';
import Button, { type ButtonProps } from '@mui/material/Button';

export function AddButton(button: Pick<ButtonProps, 'onClick' | 'disabled'>) {
  return (
    <Button variant="contained" startIcon={<AddIcon />} {...button}>
      Add
    </Button>
  );
}
