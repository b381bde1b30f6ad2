import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import type { Language } from '@domain/text/language';

interface LanguageToggleProps {
  label: string;
  value: Language;
  onChange: (language: Language) => void;
}

export function LanguageToggle({ label, value, onChange }: LanguageToggleProps) {
  return (
    <ToggleButtonGroup
      aria-label={label}
      exclusive
      size="small"
      color="primary"
      value={value}
      onChange={(_, chosen: Language | null) => chosen && onChange(chosen)}
      sx={{
        '& button': { px: 2, py: 0.5 },
        '& [aria-pressed="false"]': { color: 'text.secondary' },
      }}
    >
      <ToggleButton value="en">English</ToggleButton>
      <ToggleButton value="hi">Hindi</ToggleButton>
    </ToggleButtonGroup>
  );
}
