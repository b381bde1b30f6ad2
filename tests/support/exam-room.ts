import { expect, type Page } from '@playwright/test';
import { openAttempt } from '../../functions/src/domain/cycle';
import { answerSheets, applicants, markings } from '../../functions/src/platform/database';
import './stack';

export const questionHeading = (page: Page) =>
  page.getByRole('heading', { name: /^Question \d+ of \d+$/ });
export const option = (page: Page, position: number) => page.getByRole('radio').nth(position);
export const expectSaved = (page: Page) =>
  expect(page.getByText('Saved', { exact: true })).toBeVisible();

/** From the lobby to the first question. */
export async function startExam(page: Page) {
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(questionHeading(page)).toBeVisible();
}

/** The open attempt of whoever is signed in on the page, with its key, read behind the scenes. */
export async function attemptOn(page: Page) {
  const applicantId = await page.evaluate(
    () => JSON.parse(localStorage.getItem('chayan.session')!).id,
  );
  const { id } = openAttempt((await applicants.doc(applicantId).get()).data()!.cycle)!;
  const { questions } = (await markings.doc(id).get()).data()!;
  const worths = questions.map(({ optionOrder, marks }) => optionOrder.map((one) => marks[one]));
  return {
    id,
    /** For each question, the position of its best option, and of its worst. */
    best: worths.map((marks) => marks.indexOf(Math.max(...marks))),
    worst: worths.map((marks) => marks.indexOf(Math.min(...marks))),
    sheet: async () => (await answerSheets.doc(id).get()).data()!,
  };
}

export async function goTo(page: Page, number: number) {
  await page.getByRole('button', { name: new RegExp(`^Question ${number},`) }).click();
  await expect(questionHeading(page)).toHaveText(new RegExp(`^Question ${number} of`));
}

export async function answer(page: Page, number: number, position: number) {
  await goTo(page, number);
  await option(page, position).check();
}

type Answering = 'best' | 'worst' | 'skip';

/** Answers from the first question to the last. `how` may differ by the question's index. */
export async function answerAll(page: Page, how: Answering | ((index: number) => Answering)) {
  const attempt = await attemptOn(page);
  for (const index of attempt.best.keys()) {
    if (index > 0) await page.getByRole('button', { name: 'Next', exact: true }).click();
    const way = typeof how === 'string' ? how : how(index);
    if (way !== 'skip') await option(page, attempt[way][index]!).check();
  }
}

export async function pressSubmit(page: Page) {
  await page.getByRole('button', { name: 'Submit Quiz' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Submit Quiz' }).click();
}

/** Submits through the summary, and waits for the screen that follows. */
export async function submitExam(page: Page) {
  await pressSubmit(page);
  await expect(page).toHaveURL(/\/(result|complete)$/);
}
