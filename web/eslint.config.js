import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Each of these folders imports only from those before it.
const LAYERS = ['api', 'documents', 'widgets', 'table', 'play', 'gestures', 'screens'];
const oneWay = LAYERS.slice(0, -1).map((layer, place) => {
  const regex = `^(\\.\\./)+(${LAYERS.slice(place + 1).join('|')})/`;
  return {
    files: [`src/${layer}/**/*.{ts,svelte}`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex }] }] },
  };
});

export default defineConfig(
  globalIgnores(['dist', 'playwright-report', 'test-results', 'src/api/types.ts']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  oneWay,
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['src/api/storage.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'localStorage', message: 'It may be blocked or full: use api/storage.' },
      ],
    },
  },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
);
