import type { Localised } from '../../domain/language';
import { OPTION_IDS, type QuestionContent } from '../../domain/question';
import { tidy } from './cell-text';

const loosely = ({ en }: Localised) => tidy(en).replace(/\s+/g, ' ');

/**
 * What makes two questions the same question: type, wording and set of options. The options count
 * because many questions share a wording, such as "Which sentence is correct?".
 */
export function identityOf({ type, text, options }: QuestionContent): string {
  return JSON.stringify([type, loosely(text), OPTION_IDS.map((id) => loosely(options[id])).sort()]);
}

export type Aspect = 'type' | 'question' | 'options' | 'weights' | 'key' | 'Hindi';

const same = (first = '', second = '') => first === second || tidy(first) === tidy(second);

/** Empty when a candidate would see the same question and get the same marks. */
export function differences(first: QuestionContent, second: QuestionContent): Aspect[] {
  const optionsAgree = (language: keyof Localised) =>
    OPTION_IDS.every((id) => same(first.options[id][language], second.options[id][language]));
  const agreement: [Aspect, boolean][] = [
    ['type', first.type === second.type],
    ['question', same(first.text.en, second.text.en)],
    ['options', optionsAgree('en')],
    ['weights', OPTION_IDS.every((id) => first.weights?.[id] === second.weights?.[id])],
    ['key', first.key === second.key],
    ['Hindi', same(first.text.hi, second.text.hi) && optionsAgree('hi')],
  ];
  return agreement.filter(([, agrees]) => !agrees).map(([aspect]) => aspect);
}
