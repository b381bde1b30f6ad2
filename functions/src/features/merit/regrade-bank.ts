import type { Transaction } from 'firebase-admin/firestore';
import { drawPaper } from '../../domain/paper-draw';
import { isWeightedType, type Question } from '../../domain/question';
import type { QuestionRecord } from '../../domain/question-record';
import { correctedForBank } from '../../domain/regrade';
import { audit } from '../../platform/audit';
import { questions, readSettings } from '../../platform/database';
import { bankState, loadBank } from '../../platform/question-bank';
import { invalidInput, Refusal } from '../../platform/refusal';
import { secureRandom } from '../../platform/secrecy';
import type { Regrade } from './regrade-records';

async function readQuestion(id: string, transaction?: Transaction): Promise<QuestionRecord> {
  const ref = questions.doc(id);
  const question = (await (transaction ? transaction.get(ref) : ref.get())).data();
  if (question) return question;
  throw new Refusal('unknown-question', `There is no question ${id}.`, { code: 'not-found' });
}

/** Refuses a correction that does not suit the question, or that would stop attempts starting. */
export async function assertCorrectable({ questionId, correction }: Regrade): Promise<void> {
  const question = await readQuestion(questionId);
  const isWeighted = isWeightedType(question.type);
  if (correction.kind === (isWeighted ? 'accept' : 'weights')) {
    const needed = isWeighted ? 'weights' : 'accepted options';
    throw invalidInput({ correction: `A question of type ${question.type} takes ${needed}` });
  }
  const [bank, settings] = await Promise.all([loadBank(), readSettings()]);
  const canFill = (pool: Question[]) =>
    !('unfilled' in drawPaper(pool, isWeighted ? 'initial' : 'final', settings, secureRandom));
  const corrected = bank.questions.flatMap((one) =>
    one.id === questionId ? (correctedForBank(one, correction) ?? []) : one,
  );
  if (canFill(bank.questions) && !canFill(corrected)) {
    throw new Refusal(
      'bank-short',
      `After this regrade the bank could not fill the ${question.type} section, and no attempt could start. Add a ${question.type} question first.`,
    );
  }
}

/** Corrects or withdraws the question for papers to come. It reads, so call it before any write. */
export async function correctBank(
  transaction: Transaction,
  { questionId, correction }: Regrade,
  { by, reason }: { by: string; reason: string },
): Promise<void> {
  const before = await readQuestion(questionId, transaction);
  const state = (await transaction.get(bankState)).data();
  if (state?.importFile) {
    throw new Refusal('import-under-way', 'An import is being copied in. Try again when it ends.');
  }
  const version = (state?.version ?? 0) + 1;
  const corrected = correctedForBank(before, correction);
  const after = {
    ...before,
    ...(corrected ?? { deleted: true }),
    bankVersion: version,
    updatedBy: by,
  };
  const auditId = audit(transaction, {
    by,
    action: 'applyRegrade',
    collection: questions.id,
    recordId: questionId,
    before,
    after: { ...after, correction },
    reason,
  });
  transaction.set(questions.doc(questionId), { ...after, auditId });
  transaction.set(bankState, { version }, { merge: true });
}
