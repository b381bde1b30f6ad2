import { defineText } from '@domain/text/language';
import type { QuestionType } from '@domain/questions/question';

export const sectionNames = defineText<Record<QuestionType, string>>(
  {
    IQ: 'IQ',
    EQ: 'EQ',
    CA: 'Current affairs',
    CS: 'Communication skills',
    BPO: 'BPO',
    T: 'Technical',
  },
  { IQ: 'IQ', EQ: 'EQ', CA: 'समसामयिकी', CS: 'संवाद कौशल', BPO: 'BPO', T: 'तकनीकी' },
);
