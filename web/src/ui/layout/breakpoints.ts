/** MUI's own widths. A style that asked the theme for them would be rebuilt at every render. */
export const breakpoints = {
  belowSm: '@media (max-width:599.95px)',
  fromSm: '@media (min-width:600px)',
  belowMd: '@media (max-width:899.95px)',
  fromMd: '@media (min-width:900px)',
} as const;
