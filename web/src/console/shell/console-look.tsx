import type { ReactNode } from 'react';
import GlobalStyles from '@mui/material/GlobalStyles';
import { createTheme, ThemeProvider, type Theme } from '@mui/material/styles';

const denser = (site: Theme) =>
  createTheme(site, {
    components: {
      MuiButton: {
        styleOverrides: { sizeMedium: { minHeight: 40, paddingInline: 16, fontSize: '0.875rem' } },
      },
      MuiTab: {
        styleOverrides: { root: { minWidth: 0, '&:focus-visible': { outlineOffset: -4 } } },
      },
    },
  });

// The site's fields are sized for thumbs. Text stays at 16 px on a phone, or iOS zooms in on it.
const denserFields = (
  <GlobalStyles
    styles={{
      ':root': { '--label-size': '0.8125rem' },
      ':root body label + input ~ div, :root body label + select ~ div, :root body label + textarea ~ div':
        { fontSize: '0.8125rem' },
      ':root body label + input, :root body label + select, :root body label + textarea': {
        minHeight: 40,
        paddingBlock: 7,
        paddingLeft: 12,
        borderRadius: 8,
        '@media (pointer: fine)': { fontSize: '0.875rem' },
      },
    }}
  />
);

export function ConsoleLook({ children }: { children: ReactNode }) {
  return (
    <ThemeProvider theme={denser}>
      {denserFields}
      {children}
    </ThemeProvider>
  );
}
