import { doc, getDocsFromServer, query, where } from 'firebase/firestore';
import { OPTION_IDS, type Question, type QuestionContent } from '@domain/question';
import { searchTermsOf, type QuestionRecord } from '@domain/question-record';
import { Failure } from '@web/firebase/failure';
import { saveAudited } from '../audited-write';
import { notDeleted, questions } from '../firestore';

function wordingOf({ type, text, options }: QuestionContent): string {
  return JSON.stringify([type, text.en, ...OPTION_IDS.map((id) => options[id].en)]);
}

/** Refuses a question that was typed in twice, as one paper could then draw both. */
export async function saveQuestion(
  question: Question,
  basedOn: QuestionRecord | null,
  requestId: string,
): Promise<void> {
  const searchTerms = searchTermsOf(question);
  const alike = await getDocsFromServer(
    query(questions, notDeleted, where('searchTerms', '==', searchTerms)),
  );
  const twin = alike.docs.find(
    (other) => other.id !== question.id && wordingOf(other.data()) === wordingOf(question),
  );
  if (twin) {
    const en = `The bank already has this question, as ${twin.id}.`;
    throw new Failure({ reason: 'duplicate-question', text: { en } });
  }
  const record = { ...question, searchTerms };
  await saveAudited({ ref: doc(questions, question.id), basedOn, record, requestId });
}
