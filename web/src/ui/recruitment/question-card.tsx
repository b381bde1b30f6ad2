import { useId, type ReactNode } from 'react';
import { styled } from '@mui/material/styles';
import type { Position } from '@domain/exams/attempt';
import { inLanguage, type Language, type Localised } from '@domain/text/language';
import { breakpoints } from '../layout/breakpoints';
import { Card } from '../layout/card';
import { colours } from '../layout/colours';

export const OPTION_LETTERS = ['A', 'B', 'C', 'D'];

// One styled element for the whole card keeps the step to the next question cheap.
const Frame = styled(Card)({
  '& .question': {
    margin: '0 0 20px',
    fontSize: '1.125rem',
    fontWeight: 600,
    lineHeight: 1.55,
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
    [breakpoints.fromSm]: { fontSize: '1.25rem' },
  },
  '& [role="radiogroup"]': { display: 'grid', gap: 10 },
  '& label': {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    gap: 14,
    minHeight: 56,
    padding: '10px 14px',
    border: `1px solid ${colours.fieldLine}`,
    borderRadius: 12,
    lineHeight: 1.45,
    '@media (hover: hover)': { '&:hover': { background: colours.page } },
  },
  '& input': {
    appearance: 'none',
    position: 'absolute',
    inset: -1,
    width: 'calc(100% + 2px)',
    height: 'calc(100% + 2px)',
    margin: 0,
    borderRadius: 12,
    cursor: 'pointer',
  },
  '& .letter': {
    flex: 'none',
    display: 'grid',
    placeItems: 'center',
    width: 32,
    height: 32,
    borderRadius: '50%',
    background: colours.brandTint,
    color: colours.brand,
    fontSize: '0.9375rem',
    fontWeight: 700,
  },
  '& .option': { minWidth: 0, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
  '& label.blank': {
    borderColor: 'transparent',
    background: colours.page,
    '& input': { cursor: 'progress' },
    '& span': { opacity: 0 },
  },
  '& label.chosen': {
    background: colours.brandTint,
    borderColor: colours.brand,
    '& input': { border: `2px solid ${colours.brand}` },
    '& .letter': { background: colours.brand, color: '#fff' },
    '@media (forced-colors: active)': { '& input': { border: '4px solid Highlight' } },
  },
});

interface QuestionCardProps {
  /** The options in the order shown. */
  question: { text: Localised; options: Localised[] };
  language: Language;
  chosen?: Position;
  onChoose?: (position: Position) => void;
  /** While the words are awaited. The options then do not look like choices. */
  isDisabled?: boolean;
  /** Stands above the question. */
  heading?: ReactNode;
  /** Stands below the options. */
  children?: ReactNode;
}

/** One question as a candidate sees it. */
export function QuestionCard(props: QuestionCardProps) {
  const { question, language, chosen, onChoose, isDisabled, heading, children } = props;
  const id = useId();
  const shown = (text: Localised) => ({
    lang: text[language] ? language : 'en',
    children: inLanguage(text, language),
  });
  return (
    <Frame>
      {heading}
      <p id={id} className="question" {...shown(question.text)} />
      <div role="radiogroup" aria-labelledby={id}>
        {question.options.map((option, position) => (
          <label
            key={position}
            className={isDisabled ? 'blank' : position === chosen ? 'chosen' : undefined}
          >
            <input
              type="radio"
              name={id}
              disabled={isDisabled}
              checked={position === chosen}
              onChange={() => onChoose?.(position)}
            />
            <span className="letter" translate="no">
              {OPTION_LETTERS[position]}
            </span>
            <span className="option" {...shown(option)} />
          </label>
        ))}
      </div>
      {children}
    </Frame>
  );
}
