import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { oldBrowserRules } from '../../tools/lint/old-browsers.js';

const config = {
  rules: oldBrowserRules,
  languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
};
const problemsIn = (code) => new Linter().verify(code, config).map(({ ruleId }) => ruleId);

test.each([
  'await load();',
  'structuredClone(sheet);',
  'rows.with(0, row);',
  'AbortSignal.any(signals);',
  'text.split(/(?<=a)b/);',
  'new RegExp(`(?<!a)${word}`);',
  '<div inert />;',
  "style({ '&:has(input)': {} });",
  "style({ height: '100dvh' });",
  "localStorage.getItem('key');",
])('lint refuses %s', (code) => {
  expect(problemsIn(code)).toEqual([expect.stringMatching(/^no-restricted/)]);
});

test.each(['async () => await load();', 'rows.at(-1);', 'text.match(/(?<name>a)/);'])(
  'lint allows %s',
  (code) => expect(problemsIn(code)).toEqual([]),
);
