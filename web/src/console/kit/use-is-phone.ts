import useMediaQuery from '@mui/material/useMediaQuery';

export function useIsPhone(): boolean {
  return useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });
}
