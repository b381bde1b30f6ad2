/** One deep brand colour and one accent. Each `…Ink` reads at AA on white and on its tint. */
export const colours = {
  brand: '#1e2f6e',
  brandDeep: '#131f4d',
  brandBright: '#3149a3',
  brandTint: '#eceffa',
  accent: '#e8871e',
  accentTint: '#fdf2e3',
  accentInk: '#8a4700',
  ink: '#171c2e',
  muted: '#545c73',
  line: '#dfe3ee',
  fieldLine: '#7f879e',
  page: '#f6f7fb',
  successInk: '#14683f',
  successTint: '#e6f5ec',
  errorInk: '#b3261e',
  errorTint: '#fdecea',
} as const;
