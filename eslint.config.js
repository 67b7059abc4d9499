import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'test/**', '*.config.*'];

/** Forbids `files` to import what matches any of `patterns`. */
const boundary = (files, patterns, message) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: patterns.map((regex) => ({ regex, message })) }] },
});

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['{shared,server,client}/**/*.ts'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // The engine indexes typed arrays by peg and disk, which the compiler cannot see are in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // Lit calls an event listener with its element as `this`.
    files: ['client/**/*.ts'],
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  boundary(['shared/**'], ['/(server|client)/', '^node:'], 'shared/ is pure and imports neither side.'),
  boundary(['client/**'], ['/server/', '^node:'], 'client/ runs in a browser.'),
  boundary(['client/connection/**'], ['/(server|components|pages)/', '^(node:|lit)'], 'It has no DOM.'),
  boundary(['server/**'], ['/client/'], 'Only the bot command uses the client.'),
  boundary(['server/cli/bot.ts'], ['/client/(?!connection/)'], 'Only the headless client runs in Node.'),
  boundary(
    ['server/rooms/**'],
    ['/(client|realtime|http|store|cluster)/', '^(socket\\.io|kysely|express)'],
    'Rooms know no socket and no SQL.',
  ),
  {
    files: ['shared/**', 'server/rooms/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'setTimeout', 'setInterval', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is handed in.' },
        { object: 'Date', property: 'now', message: 'Time is handed in.' },
      ],
    },
  },
);
