import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function expectStopped(filePath, line, rule) {
  const source = filePath.startsWith('test') ? '' : readFileSync(filePath, 'utf8');
  const [{ messages }] = await eslint.lintText(`${line}\n${source}`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toContainEqual(expect.stringContaining(rule));
}

test('the linter stops a file from being named for no subject', () =>
  expectStopped('test/support/helpers.ts', `export {};`, 'named-for-its-subject'));

// Linting a source file first has to work out the whole program's types.
test.each([
  ['electron/games/blackjack/shoe.ts', `import '../../contract/limits.ts';`, 'no-restricted-paths'],
  ['electron/games/blackjack/shoe.ts', `import 'node:crypto';`, 'no-restricted-imports'],
  ['electron/games/blackjack/shoe.ts', `Math.random();`, 'no-restricted-properties'],
  ['electron/games/blackjack/card.ts', `export { totalOf } from './hand.ts';`, 'no-cycle'],
  ['electron/games/blackjack/card.ts', `import type { Hand } from './hand.ts';`, 'no-cycle'],
  [
    'electron/contract/limits.ts',
    `export { PACK } from '../games/blackjack/card.ts';`,
    'no-restricted-imports',
  ],
  ['electron/evening/writer.ts', `import '../storage/database.ts';`, 'no-restricted-paths'],
  ['electron/features/table/undo.ts', `import '../prizes/index.ts';`, 'earlier-features-only'],
  ['electron/features/prizes/plan.ts', `import '../table/undo.ts';`, 'earlier-features-only'],
  [
    'electron/core/evening.ts',
    `export const winners = (evening: Evening): unknown => evening.prizes;`,
    'earlier-features-only',
  ],
  ['electron/contract/guests/standings.ts', `import '../door/views.ts';`, 'no-folder-loops'],
  ['electron/evening/writer.ts', `import 'better-sqlite3';`, 'no-restricted-imports'],
  ['electron/storage/database.ts', `import 'electron';`, 'no-restricted-imports'],
  [
    'renderer/ui/chips.ts',
    `import '../../electron/games/blackjack/card.ts';`,
    'no-restricted-paths',
  ],
  ['renderer/projector/main.ts', `import '../dealer/DealerApp.vue';`, 'no-restricted-paths'],
  ['renderer/dealer/menu-choices.ts', `window.dealer.send();`, 'no-restricted-properties'],
])('the linter stops %s from having %s', { tags: ['slow'] }, expectStopped);
