import { useState } from 'react';
import PauseIcon from '@mui/icons-material/PauseRounded';
import PlayIcon from '@mui/icons-material/PlayArrowRounded';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { keyframes } from '@mui/material/styles';
import { Link } from 'react-router-dom';
import { colours } from '@web/ui/layout/colours';
import { useText } from '@web/ui/text/language';
import { Gutter } from '@web/ui/layout/stacks';
import { shellText } from './shell-text';

const COPIES = 4;
const scroll = keyframes`to { transform: translateX(-${100 / COPIES}%) }`;

export function Announcement() {
  const text = useText(shellText);
  const [isPaused, setIsPaused] = useState(false);
  return (
    <Box
      component="aside"
      aria-label={text.announcement}
      data-screen-only
      sx={{ background: colours.accentTint }}
    >
      <Gutter sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Box
          component={Link}
          to="/advertisement"
          sx={{
            overflow: 'hidden',
            py: 1,
            color: colours.accentInk,
            fontSize: '0.875rem',
            fontWeight: 600,
            textDecoration: 'none',
            '&:hover > span, &:focus > span': { animationPlayState: 'paused' },
            '@media (prefers-reduced-motion: reduce)': {
              '& > span': { width: 'auto' },
              '& [aria-hidden="true"]': { display: 'none' },
            },
          }}
        >
          <Box
            component="span"
            style={isPaused ? { animationPlayState: 'paused' } : undefined}
            sx={{
              display: 'flex',
              width: 'max-content',
              animation: `${scroll} 22s linear 2s infinite`,
              '& > span': { pr: 8 },
            }}
          >
            {Array.from({ length: COPIES }, (_, copy) => (
              <span key={copy} aria-hidden={copy > 0}>{`${text.banner} →`}</span>
            ))}
          </Box>
        </Box>
        <IconButton
          size="small"
          aria-label={isPaused ? text.play : text.pause}
          onClick={() => setIsPaused(!isPaused)}
          sx={{ color: colours.accentInk, ml: 'auto' }}
        >
          {isPaused ? <PlayIcon /> : <PauseIcon />}
        </IconButton>
      </Gutter>
    </Box>
  );
}
