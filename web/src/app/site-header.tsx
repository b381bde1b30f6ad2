import { useState } from 'react';
import CloseIcon from '@mui/icons-material/CloseRounded';
import MenuIcon from '@mui/icons-material/MenuRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import { styled } from '@mui/material/styles';
import { Link, NavLink, useLocation } from 'react-router-dom';
import { useSession } from '@web/firebase/session';
import { colours } from '@web/ui/layout/colours';
import { useText } from '@web/ui/text/language';
import { LanguageSwitch } from '@web/ui/text/language-switch';
import { Gutter } from '@web/ui/layout/stacks';
import { Logo } from '@web/ui/layout/logo';
import { SignOutButton } from '@web/ui/account/sign-out-button';
import { shellText } from './shell-text';

const MenuLink = styled(NavLink)({
  padding: '10px 12px',
  borderRadius: 10,
  color: colours.ink,
  fontSize: '0.9375rem',
  fontWeight: 550,
  textDecoration: 'none',
  whiteSpace: 'nowrap',
  '&:hover': { background: colours.page },
  '&.active': { color: colours.brand, background: colours.brandTint },
});

export function SiteHeader() {
  const text = useText(shellText);
  const session = useSession();
  // Remembering where it was opened closes the menu on any navigation.
  const { key } = useLocation();
  const [openAt, setOpenAt] = useState<string>();
  const isOpen = openAt === key;
  return (
    <Box
      component="header"
      data-screen-only
      sx={{ background: '#fff', borderBottom: 1, borderColor: 'divider' }}
    >
      <Gutter sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 0.5 }}>
        <Box
          component={Link}
          to="/"
          sx={{ display: 'flex', my: 1.75, mr: 'auto', textDecoration: 'none' }}
        >
          <Logo />
        </Box>
        <LanguageSwitch />
        <IconButton
          aria-label={text.menu}
          aria-expanded={isOpen}
          aria-controls="site-menu"
          onClick={() => setOpenAt(isOpen ? undefined : key)}
          sx={{ display: { lg: 'none' }, p: 1.25, mr: -1, color: colours.ink }}
        >
          {isOpen ? <CloseIcon /> : <MenuIcon />}
        </IconButton>
        <Box
          component="nav"
          id="site-menu"
          aria-label={text.main}
          sx={{
            display: { xs: isOpen ? 'flex' : 'none', lg: 'flex' },
            flexDirection: { xs: 'column', lg: 'row' },
            alignItems: { lg: 'center' },
            gap: 0.5,
            width: { xs: '100%', lg: 'auto' },
            pb: { xs: 2, lg: 0 },
            '& > .MuiButton-root': { ml: { lg: 0.5 }, mt: { xs: 0.5, lg: 0 } },
          }}
        >
          <MenuLink to="/">{text.home}</MenuLink>
          <MenuLink to="/advertisement">{text.vacancies}</MenuLink>
          <MenuLink to="/allresults">{text.results}</MenuLink>
          <MenuLink to="/aboutus">{text.about}</MenuLink>
          <MenuLink to="/contactus">{text.contact}</MenuLink>
          {session ? (
            <>
              <SignOutButton variant="outlined" />
              <Button
                variant="contained"
                component={Link}
                to={session.role === 'admin' ? '/admindashboard' : '/profile'}
              >
                {session.role === 'admin' ? text.console : text.profile}
              </Button>
            </>
          ) : (
            <>
              <Button variant="outlined" component={Link} to="/signin">
                {text.logIn}
              </Button>
              <Button variant="contained" component={Link} to="/apply">
                {text.apply}
              </Button>
            </>
          )}
        </Box>
      </Gutter>
    </Box>
  );
}
