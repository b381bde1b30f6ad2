import { expect, test } from 'vitest';
import { HEADERS, keyedRow, workbookFile } from '../../../../tests/support/spreadsheet-files';
import { planImport } from './import-plan';
import { readQuestions } from './reading/read-questions';
import { undoneRegrades } from './undone-regrades';

const read = (row) => readQuestions(workbookFile({ Sheet1: [[...HEADERS, 'qid'], row] })).questions;
const banked = (row) => ({ id: 'one', ...read(row)[0].content });
const cellsRefused = (row, bank, regrade) =>
  undoneRegrades(planImport(read(row), bank), [regrade]).map(({ cell }) => cell);

const original = keyedRow('Which?');
const question = banked(original);

test.each([
  ['the old key', original, 'c', ['K2']],
  ['the old key under the new letter', keyedRow('Which?', [...'wyxz'], 'C'), 'c', ['K2']],
  ['the old key, after the question was deleted', original, null, ['K2']],
  ['the new key', keyedRow('Which?', undefined, 'C'), 'c', []],
  ['the new key under another letter', keyedRow('Which?', [...'wyxz'], 'B'), 'c', []],
  ['a key that the editor has set since', keyedRow('Which?', undefined, 'D'), 'd', []],
])('only a row that undoes a new key is refused: %s', (_, row, key, cells) => {
  const regrade = { question, correction: { kind: 'accept', options: ['c'] } };
  expect(cellsRefused(row, key ? [{ ...question, key }] : [], regrade)).toEqual(cells);
});

test('old weights are refused at the first that differs', () => {
  const row = ['How?', ...'wxyz', 3, 2, 1, 0, 'IQ'];
  const weights = { a: 3, b: 1, c: 2, d: 0 };
  const regrade = { question: banked(row), correction: { kind: 'weights', weights } };
  expect(cellsRefused(row, [{ ...banked(row), weights }], regrade)).toEqual(['G2']);
});

test('a withdrawn question comes back only rewritten, and without its qid', () => {
  const regrade = { question, correction: { kind: 'everyone' } };
  const rewritten = keyedRow('Which one?');
  expect(cellsRefused(original, [], regrade)).toEqual(['A2']);
  expect(cellsRefused([...rewritten, 'one'], [], regrade)).toEqual(['L2']);
  expect(cellsRefused(rewritten, [], regrade)).toEqual([]);
});
