import { defineText } from '@domain/language';

export const listText = defineText(
  {
    version: (version: number) => `Version ${version}`,
    published: (date: string) => `Published ${date}`,
    rollNumber: 'Roll number',
    rank: 'Rank',
    allResults: 'All results',
    myScorecard: 'My scorecard',
    outcomes: {
      selected: 'Selected',
      waiting: 'Waiting list',
      qualified: 'Qualified',
      belowCutOff: 'Below the cut-off',
    },
  },
  {
    version: (version) => `संस्करण ${version}`,
    published: (date) => `${date} को प्रकाशित`,
    rollNumber: 'रोल नंबर',
    rank: 'रैंक',
    allResults: 'सभी परिणाम',
    myScorecard: 'मेरा स्कोरकार्ड',
    outcomes: {
      selected: 'चयनित',
      waiting: 'प्रतीक्षा सूची',
      qualified: 'अर्ह',
      belowCutOff: 'कट-ऑफ़ से नीचे',
    },
  },
);
