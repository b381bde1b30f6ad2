import { defineText } from '@domain/language';
import { OUTCOME_NAMES } from '@domain/merit-list';

export const listText = defineText(
  {
    version: (version: number) => `Version ${version}`,
    published: (date: string) => `Published ${date}`,
    rollNumber: 'Roll number',
    rank: 'Rank',
    allResults: 'All results',
    myScorecard: 'My scorecard',
    outcomes: OUTCOME_NAMES.en,
  },
  {
    version: (version) => `संस्करण ${version}`,
    published: (date) => `${date} को प्रकाशित`,
    rollNumber: 'रोल नंबर',
    rank: 'रैंक',
    allResults: 'सभी परिणाम',
    myScorecard: 'मेरा स्कोरकार्ड',
    outcomes: OUTCOME_NAMES.hi,
  },
);
