import { QUESTION_TYPES } from '@domain/questions/question';
import { sectionNames } from '@web/ui/recruitment/section-names';

export const TYPE_OPTIONS = QUESTION_TYPES.map((type) => {
  const name = sectionNames.en[type];
  return [type, name === type ? type : `${type}: ${name}`] as const;
});
