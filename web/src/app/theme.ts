import { createTheme } from '@mui/material/styles';
import { colours } from '@web/ui/layout/colours';

const heading = (fontSize: string, lineHeight: number, letterSpacing = '0') => ({
  fontSize,
  lineHeight,
  letterSpacing,
  fontWeight: 700,
  textWrap: 'balance' as const,
});

const FOCUSABLE = [
  'a',
  'button',
  'summary',
  '[tabindex="0"]',
  '[type="checkbox"]',
  '[type="radio"]',
];

export const theme = createTheme({
  palette: {
    primary: { main: colours.brand, dark: colours.brandDeep, light: colours.brandBright },
    secondary: { main: colours.accent, dark: '#f29a3a', contrastText: colours.ink },
    success: { main: colours.successInk },
    error: { main: colours.errorInk },
    warning: { main: colours.accentInk },
    info: { main: colours.brandBright },
    text: { primary: colours.ink, secondary: colours.muted },
    background: { default: colours.page },
    divider: colours.line,
  },
  shape: { borderRadius: 10 },
  typography: {
    fontFamily:
      'system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", "Noto Sans Devanagari", sans-serif',
    h1: heading('clamp(1.625rem, 1.3rem + 1.4vw, 2.25rem)', 1.25, '-0.015em'),
    h2: heading('clamp(1.25rem, 1.15rem + 0.5vw, 1.5rem)', 1.3, '-0.01em'),
    h3: heading('1.0625rem', 1.4),
    body1: { lineHeight: 1.6 },
    body2: { lineHeight: 1.55 },
    button: { textTransform: 'none', fontWeight: 600 },
  },
  components: {
    MuiButtonBase: { defaultProps: { disableRipple: true, disableTouchRipple: true } },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: {
        sizeMedium: { minHeight: 44, paddingInline: 18, fontSize: '0.9375rem' },
        sizeLarge: { minHeight: 52, paddingInline: 26, fontSize: '1.0625rem' },
      },
    },
    MuiDialog: {
      styleOverrides: { paper: { borderRadius: 18, margin: 16, width: 'calc(100% - 32px)' } },
    },
    MuiDialogTitle: { styleOverrides: { root: heading('1.25rem', 1.3) } },
    MuiCssBaseline: {
      styleOverrides: {
        html: { scrollPaddingBlock: 96 },
        body: { overflowWrap: 'break-word' },
        // Unlike the rule above, this also keeps a long word from widening its grid or flex column.
        'h1, h2, h3, p, li, dd, label, legend, address': { wordBreak: 'break-word' },
        a: { color: colours.brandBright, textUnderlineOffset: 3 },
        // Two rings, so that focus shows on light and dark alike.
        [FOCUSABLE.map((control) => `html body ${control}:focus-visible`).join()]: {
          outline: `3px solid ${colours.brandBright}`,
          outlineOffset: 2,
          boxShadow: '0 0 0 2px #fff',
        },
        '@media (prefers-reduced-motion: reduce)': {
          '*': { animation: 'none !important', transition: 'none !important' },
        },
        '@media print': {
          body: { background: '#fff' },
          '[data-screen-only]': { display: 'none !important' },
        },
      },
    },
  },
});
