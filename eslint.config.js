import js from '@eslint/js';
import importX, { createNodeResolver } from 'eslint-plugin-import-x';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';
import { earlierFeaturesOnly } from './build/lint/feature-order.mjs';
import { noFolderLoops } from './build/lint/folder-loops.mjs';

/** What each folder of electron/ may import besides itself. docs/develop/architecture.md says why. */
const RULES = ['contract', 'core', 'features', 'evening', 'sync'];
const LAYERS = {
  games: [],
  contract: ['games'],
  core: ['contract'],
  features: ['games', 'contract', 'core'],
  evening: ['games', 'contract', 'core', 'features'],
  sync: ['games', 'contract', 'core', 'features', 'evening'],
  storage: RULES,
  files: ['games', ...RULES],
  network: ['contract'],
  app: ['games', ...RULES, 'storage', 'files'],
  cli: ['games', ...RULES, 'storage', 'files', 'real-world.ts'],
  workers: [...RULES, 'app', 'storage', 'network'],
  shell: [...RULES, 'storage', 'app', 'workers'],
};

/** Each folder of `renderer/`, and the others that it may import. `handheld/` is what the pages that phones fetch share. */
const PAGES = {
  dealer: ['ui'],
  projector: ['ui'],
  paper: ['ui'],
  phone: ['handheld', 'ui'],
  staff: ['handheld', 'ui'],
  screen: ['projector', 'handheld', 'ui'],
  handheld: ['ui'],
  ui: [],
};

const zones = [
  ...Object.entries(LAYERS).map(([layer, allowed]) => ({
    target: `electron/${layer}`,
    from: 'electron',
    except: [layer, ...allowed],
  })),
  { target: 'electron', from: ['renderer', 'test', 'build'] },
  { target: 'renderer', from: 'electron', except: ['contract'] },
  { target: 'renderer', from: ['test', 'build'] },
  ...Object.entries(PAGES).map(([part, used]) => ({
    target: `renderer/${part}`,
    from: 'renderer',
    except: [part, ...used],
  })),
];

const BARRED = {
  electron: { regex: '^electron($|/)', message: 'Only shell/ and launch.ts know of Electron.' },
  sqlite: { regex: '^better-sqlite3', message: 'Only storage/ speaks SQL.' },
  node: { regex: '^node:', message: 'What this needs of Node is passed in.' },
  packages: { regex: '^[^.]', message: 'The game imports nothing from outside itself.' },
  engine: {
    regex: '/games/blackjack/',
    allowTypeImports: true,
    message: 'Import only its types.',
  },
};
const barring = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const project = {
  rules: {
    'no-folder-loops': noFolderLoops,
    'earlier-features-only': earlierFeaturesOnly,
    'named-for-its-subject': {
      create: (context) => ({
        Program(node) {
          const path = context.filename.slice(context.cwd.length);
          if (!/(utils?|helpers?|managers?)[\\/.]/i.test(path)) return;
          context.report({ node, message: 'Name a file for the thing that it is about.' });
        },
      }),
    },
  },
};

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'renderer/ui/languages/compiled']),
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  {
    plugins: { 'import-x': importX, project },
    settings: {
      'import-x/resolver-next': [createNodeResolver()],
      'import-x/extensions': ['.ts', '.vue', '.js', '.mjs'],
      'import-x/parsers': { 'vue-eslint-parser': ['.vue'] },
      'import-x/ignore': ['node_modules'],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true, includeTypes: true }],
      'import-x/no-duplicates': ['error', { 'prefer-inline': true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      'project/named-for-its-subject': 'error',
      'project/no-folder-loops': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      eqeqeq: 'error',
      // The type checker finds these, and Prettier owns the layout.
      'no-undef': 'off',
      ...vue.configs['no-layout-rules'].rules,
      'vue/no-v-html': 'error',
      // An optional prop's type already says that it may be undefined.
      'vue/require-default-prop': 'off',
    },
  },
  // Pages' scripts need it too, to follow an import through a component in search of a cycle.
  {
    files: ['renderer/**/*.{ts,vue}', 'test/**/*.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['electron/**/*.ts', 'renderer/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['{electron,renderer}/**/*.{ts,vue}'],
    rules: {
      // The three named return schemas, whose types are the point of inferring.
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        { allowExpressions: true, allowedNames: ['request', 'question', 'oneOf'] },
      ],
    },
  },

  {
    files: ['electron/{core,features}/**'],
    rules: {
      'project/earlier-features-only': 'error',
    },
  },
  {
    files: ['electron/{contract,core,features}/**'],
    rules: {
      // The interfaces that features add to start empty.
      '@typescript-eslint/no-empty-object-type': ['error', { allowWithName: 'ByFeature$' }],
    },
  },

  barring(['electron/{cli,files,app,network,workers}/**'], BARRED.electron, BARRED.sqlite),
  barring(['electron/{main,launch}.ts', 'electron/shell/**'], BARRED.sqlite),
  barring(['electron/storage/**'], BARRED.electron),
  barring(
    ['electron/{core,features,evening,sync}/**', 'renderer/**'],
    BARRED.electron,
    BARRED.sqlite,
    BARRED.node,
  ),
  barring(['electron/contract/**'], BARRED.electron, BARRED.sqlite, BARRED.node, BARRED.engine),
  barring(['electron/games/**'], BARRED.packages),
  {
    files: ['electron/{games,core,features,evening,sync}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'crypto', 'performance', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['renderer/**'],
    ignores: ['renderer/*/client.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['dealer', 'projector'].map((property) => ({
          object: 'window',
          property,
          message: 'Only a page’s client.ts touches its preload.',
        })),
      ],
    },
  },
  {
    files: ['renderer/dealer/**'],
    ignores: ['renderer/dealer/{DealerApp.vue,controls/screen-keys.ts}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CallExpression[callee.property.name=addEventListener] > Literal[value=/^key/]',
          message: 'Use useScreenKeys, so that no key passes through a dialog.',
        },
      ],
    },
  },
  // A sandboxed preload has no other way to import.
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['test/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'setTimeout', message: 'Wait for a condition.' }],
      'no-restricted-properties': [
        'error',
        { property: 'waitForTimeout', message: 'Wait for a condition.' },
      ],
    },
  },
);
