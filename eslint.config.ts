import js from '@eslint/js';
import type { Linter } from 'eslint';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each layer may import. Anything else of ours is an error. */
const LAYERS: Record<string, string[]> = {
  engine: [],
  formats: ['engine'],
  models: ['engine'],
  storage: ['engine'],
  turn: ['engine', 'formats', 'models', 'storage'],
  ui: [],
  sandbox: ['engine', 'ui'],
  features: ['engine', 'formats', 'models', 'storage', 'turn', 'sandbox', 'ui'],
  cli: ['engine', 'formats', 'models', 'turn'],
};
const HEADLESS = ['engine', 'formats', 'models', 'storage', 'turn', 'cli'];

function importRule([layer, allowed]: [string, string[]]): Linter.Config {
  const banned = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\$lib/|(\\.\\./)+(lib/)?)(${banned.join('|')})/`,
      message: `${layer} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
  ];
  if (HEADLESS.includes(layer)) {
    patterns.push({ regex: '^(svelte|\\$app)(/|$)', message: `${layer} runs without Svelte.` });
  }
  return {
    files: [layer === 'cli' ? 'src/cli/**' : `src/lib/${layer}/**`],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores([
    '.svelte-kit',
    'build',
    'dist',
    'test-results',
    'playwright-report',
    'static/sandbox/runtime*',
  ]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      // The type checker does this, and knows about ambient types.
      'no-undef': 'off',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // resolve() breaks hash addresses under a sub-path.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,tsx,svelte}', 'scripts/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  Object.entries(LAYERS).map(importRule),
  {
    files: ['src/lib/engine/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'fetch', 'indexedDB', 'localStorage', 'crypto', 'performance'],
        ...['setTimeout', 'setInterval', 'process'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Dice come from the story’s state.' },
        { object: 'Date', property: 'now', message: 'Time is an argument.' },
      ],
    },
  },
);
