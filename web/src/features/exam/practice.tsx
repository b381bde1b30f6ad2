import { useState } from 'react';
import Button from '@mui/material/Button';
import { useSecondTapGuard } from '@web/ui/feedback/second-tap';
import { useText } from '@web/ui/text/language';
import { examTitles } from './exam-text';
import { toggled } from './device/journal';
import { lobbyText } from './lobby-text';
import type { Answers } from './room/palette';
import { PaperView } from './room/paper-view';
import { RoomFrame } from './room/room-frame';

const both = ([en, hi = en]: string[]) => ({ en: en ?? '', hi });

const QUESTIONS = [
  [
    [
      'Choose an option, then press Next. Which day follows Monday?',
      'एक विकल्प चुनें, फिर “आगे” दबाएँ। सोमवार के बाद कौन-सा दिन आता है?',
    ],
    ['Sunday', 'रविवार'],
    ['Tuesday', 'मंगलवार'],
    ['Friday', 'शुक्रवार'],
    ['Saturday', 'शनिवार'],
  ],
  [
    [
      'Unsure of an answer? Mark it for review, and come back later. What is 12 × 5?',
      'उत्तर पर भरोसा न हो तो उसे समीक्षा के लिए रखें और बाद में लौटें। 12 × 5 कितना होता है?',
    ],
    ['17'],
    ['50'],
    ['60'],
    ['72'],
  ],
  [
    [
      'Try changing or clearing your choice, then press Finish. Which of these is a fruit?',
      'अपना उत्तर बदलकर या हटाकर देखें, फिर “पूरा करें” दबाएँ। इनमें से फल कौन-सा है?',
    ],
    ['Mango', 'आम'],
    ['Rice', 'चावल'],
    ['Milk', 'दूध'],
    ['Salt', 'नमक'],
  ],
].map(([text = [], ...options], index) => ({
  slot: `q${index + 1}`,
  text: both(text),
  options: options.map(both),
}));

const BLANK: Answers = { slots: QUESTIONS.map(({ slot }) => slot), choices: {}, flagged: [] };

/** The real controls, with nothing sent or kept. */
export function Practice({ onLeave }: { onLeave: () => void }) {
  const text = useText(lobbyText);
  const [answers, setAnswers] = useState(BLANK);
  const [at, setAt] = useState(0);
  // Leaving puts Start on the screen.
  useSecondTapGuard();
  return (
    <RoomFrame title={useText(examTitles).practice} status={text.notScored}>
      <PaperView
        questions={QUESTIONS}
        answers={answers}
        at={at}
        onGo={setAt}
        onChoose={(slot, position) => {
          const { [slot]: _before, ...others } = answers.choices;
          setAnswers({
            ...answers,
            choices: position === null ? others : { ...others, [slot]: position },
          });
        }}
        onFlag={(slot) => setAnswers({ ...answers, flagged: toggled(answers.flagged, slot) })}
        onSubmit={onLeave}
        exit={<Button onClick={onLeave}>{text.leavePractice}</Button>}
      />
    </RoomFrame>
  );
}
