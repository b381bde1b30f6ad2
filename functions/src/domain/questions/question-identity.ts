import { OPTION_IDS, type QuestionContent } from './question';
import { tidyLine } from '../text/typed-text';

/**
 * What makes two questions the same question: type, wording and set of options. The options count
 * because many questions share a wording, such as "Which sentence is correct?".
 */
export function identityOf({ type, text, options }: QuestionContent): string {
  const wordings = OPTION_IDS.map((id) => tidyLine(options[id].en)).sort();
  return JSON.stringify([type, tidyLine(text.en), wordings]);
}
