import Box from '@mui/material/Box';
import { Link } from 'react-router-dom';
import { formatNumber } from '@domain/text/number-text';
import { colours } from '@web/ui/layout/colours';

export interface Bar {
  label: string;
  count: number;
  remark?: string;
  to?: string;
}

/** Names as long as a post's do not fit on a chart's axis, least of all on a phone. */
export function BarList({ bars, isBold }: { bars: Bar[]; isBold?: boolean }) {
  const longest = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <Box
      component="ul"
      sx={{ display: 'grid', gap: isBold ? 2 : 1.25, m: 0, p: 0, fontSize: '0.875rem' }}
    >
      {bars.map(({ label, count, remark, to }, place) => (
        <Box component="li" key={label} sx={{ display: 'grid', gap: 0.5 }}>
          <Box sx={{ display: 'flex', gap: 1, '& > :first-of-type:not(b)': { flexGrow: 1 } }}>
            <span>
              {to ? (
                <Link to={to} style={{ textDecoration: 'none' }}>
                  {label}
                </Link>
              ) : (
                label
              )}
            </span>{' '}
            <b>{formatNumber(count)}</b>{' '}
            <Box
              component="span"
              sx={{ minWidth: 42, textAlign: 'right', whiteSpace: 'nowrap', color: colours.muted }}
            >
              {remark}
            </Box>
          </Box>
          <Box
            sx={{
              height: isBold ? 20 : 6,
              borderRadius: '6px',
              overflow: 'hidden',
              background: colours.brandTint,
            }}
          >
            <Box
              style={{ width: `${(100 * count) / longest}%` }}
              sx={{
                height: '100%',
                borderRadius: 'inherit',
                background:
                  isBold && place === bars.length - 1 ? colours.accent : colours.brandBright,
              }}
            />
          </Box>
        </Box>
      ))}
    </Box>
  );
}
