import { defineText } from '@domain/text/language';
import { OUTCOME_NAMES } from '@domain/merit/merit-list';

export const listText = defineText(
  {
    version: (version: number) => `Version ${version}`,
    published: (date: string) => `Published ${date}`,
    rollNumber: 'Roll number',
    rank: 'Rank',
    print: 'Print',
    replaced: 'A later version has replaced this one',
    seeLater: 'See the later version',
    allResults: 'All results',
    myScorecard: 'My scorecard',
    outcomes: OUTCOME_NAMES.en,
  },
  {
    version: (version) => `संस्करण ${version}`,
    published: (date) => `${date} को प्रकाशित`,
    rollNumber: 'रोल नंबर',
    rank: 'रैंक',
    print: 'प्रिंट करें',
    replaced: 'इसकी जगह नया संस्करण आ गया है',
    seeLater: 'नया संस्करण देखें',
    allResults: 'सभी परिणाम',
    myScorecard: 'मेरा स्कोरकार्ड',
    outcomes: OUTCOME_NAMES.hi,
  },
);
