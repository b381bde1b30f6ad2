import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';
import { importRules } from './tools/lint/import-rules.js';
import { oldBrowserRules } from './tools/lint/old-browsers.js';

const UNIT_TESTS = ['**/*.test.{ts,tsx}'];

export default defineConfig(
  { ignores: ['.chayan', 'functions/lib', 'web/dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['{functions/src,web,tools}/**/*.{ts,tsx}'],
    ignores: UNIT_TESTS,
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { project: true, tsconfigRootDir: import.meta.dirname } },
  },
  {
    files: ['**/*.{js,ts,tsx}'],
    ignores: UNIT_TESTS,
    plugins: { chayan: { rules: importRules } },
    rules: { 'chayan/import-direction': 'error', 'chayan/import-circle': 'error' },
  },
  {
    files: ['web/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    files: ['web/src/**/*.{ts,tsx}', 'functions/src/domain/**/*.ts'],
    ignores: UNIT_TESTS,
    rules: oldBrowserRules,
  },
  {
    files: ['tools/**/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
    files: ['tests/**'],
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
);
