import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Each of these folders imports only from those before it. A rule that looks for circles, such as
// import-x/no-cycle, does not see the imports in a .svelte file.
const LAYERS = [
  'api',
  'engine',
  'documents',
  'widgets',
  'table',
  'play',
  'gestures',
  'screens',
  'loaders',
  'site',
];
const SHARED_BY_SCREENS = ['dice', 'print', 'together', 'choices', 'lesson', 'jobs'];
const SCREENS = [
  'battle',
  'umpire',
  'replay',
  'odds',
  'lab',
  'setup',
  'builder',
  'campaign',
  'toybox',
  'home',
];
const FOLDERS = LAYERS.flatMap((layer) =>
  layer === 'screens' ? [...SHARED_BY_SCREENS, ...SCREENS].map((it) => `screens/${it}`) : layer,
);

const unlisted = readdirSync(new URL('src/screens', import.meta.url), { withFileTypes: true }).find(
  (entry) => entry.isDirectory() && !FOLDERS.includes(`screens/${entry.name}`),
);
if (unlisted) throw new Error(`Give screens/${unlisted.name} a place in eslint.config.js.`);

const oneWay = FOLDERS.slice(0, -1).map((folder, place) => {
  // One screen reaches another without naming `screens/`.
  const later = FOLDERS.slice(place + 1).map((it) => it.replace('screens/', '(screens/)?'));
  const pattern = {
    regex: `^(\\.\\./)+(${later.join('|')})/`,
    message: `That folder comes after ${folder} in eslint.config.js. Move what both need to an earlier one.`,
  };
  return {
    files: [`src/${folder}/**/*.{ts,svelte}`],
    rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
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
