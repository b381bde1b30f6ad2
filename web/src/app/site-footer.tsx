import Box from '@mui/material/Box';
import { Link } from 'react-router-dom';
import { useSettings } from '@web/firebase/settings';
import { colours } from '@web/ui/layout/colours';
import { useText } from '@web/ui/text/language';
import { Gutter } from '@web/ui/layout/stacks';
import { Logo } from '@web/ui/layout/logo';
import { shellText } from './shell-text';

const GROUPS = [
  ['candidates', { '/apply': 'apply', '/advertisement': 'vacancies', '/allresults': 'results' }],
  ['organisation', { '/aboutus': 'about', '/contactus': 'contact' }],
  [
    'policies',
    {
      '/termsconditions': 'terms',
      '/refundpolicy': 'refund',
      '/shippingdelivery': 'shipping',
      '/privacypolicy': 'privacy',
    },
  ],
] as const;

export function SiteFooter() {
  const text = useText(shellText);
  const { organisation } = useSettings();
  return (
    <Box
      component="footer"
      data-screen-only
      sx={{
        background: colours.brandDeep,
        color: '#c5cce8',
        py: { xs: 4, md: 6 },
        fontSize: '0.9375rem',
      }}
    >
      <Gutter
        sx={{
          display: 'grid',
          gap: '28px 24px',
          gridTemplateColumns: { xs: '1fr 1fr', md: '2fr 1fr 1fr 1fr' },
        }}
      >
        <Box sx={{ gridColumn: { xs: '1 / -1', md: 'auto' } }}>
          <Logo onDark />
          <Box sx={{ mt: 1, maxWidth: '32ch' }}>{text.tagline}</Box>
        </Box>
        {GROUPS.map(([group, links]) => (
          <Box
            component="nav"
            key={group}
            aria-label={text[group]}
            sx={{
              display: 'grid',
              alignContent: 'start',
              gridColumn: { xs: group === 'policies' ? '1 / -1' : 'auto', md: 'auto' },
              justifyItems: 'start',
              gap: 1,
              '& a': { color: 'inherit', textDecoration: 'none' },
              '& a:hover': { color: '#fff', textDecoration: 'underline' },
            }}
          >
            <Box sx={{ color: '#fff', fontWeight: 700 }}>{text[group]}</Box>
            {Object.entries<keyof typeof text>(links).map(([path, name]) => (
              <Link key={path} to={path}>
                {text[name]}
              </Link>
            ))}
          </Box>
        ))}
        <Box
          sx={{
            gridColumn: '1 / -1',
            pt: 2.5,
            borderTop: '1px solid #ffffff24',
            fontSize: '0.8125rem',
          }}
        >
          {[organisation.name, organisation.address, organisation.supportEmail]
            .filter(Boolean)
            .join(' · ')}
        </Box>
      </Gutter>
    </Box>
  );
}
