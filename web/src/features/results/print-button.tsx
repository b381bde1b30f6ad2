import PrintIcon from '@mui/icons-material/PrintRounded';
import Button from '@mui/material/Button';
import { useText } from '@web/ui/text/language';
import { listText } from './list-text';

export function PrintButton() {
  const text = useText(listText);
  return (
    <Button variant="outlined" startIcon={<PrintIcon />} onClick={() => print()}>
      {text.print}
    </Button>
  );
}
