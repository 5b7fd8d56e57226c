import { expect, test } from 'vitest';
import { reading } from '../../electron/storage/database.ts';
import { midHand } from '../support/mid-hand.ts';

test('the windows are told only after the commit, and never of a refusal', async () => {
  const host = await midHand();
  const seen = [];
  host.office.watch(() =>
    seen.push(reading(host.file, (it) => it.prepare('SELECT status FROM rounds').pluck().get())),
  );
  host.press('same-bets');
  host.press('stand');
  expect(seen).toEqual(['settled']);
});

test('a window that fails does not turn a stored press into a refusal', async () => {
  const host = await midHand();
  host.office.watch(() => {
    throw new Error('gone');
  });
  expect([host.press('stand').ok, host.logged.at(-1)]).toEqual([
    true,
    expect.stringContaining('gone'),
  ]);
});

test('a fault is a sentence on the screen and a stack in the log', async () => {
  const host = await midHand();
  host.world.newId = () => {
    throw new Error('no ids left');
  };
  expect(host.press('stand').refusal).toEqual({
    code: 'fault',
    message: expect.stringMatching(/Nothing has changed/),
  });
  expect([host.ada.chips, host.logged.at(-1)]).toEqual([
    900,
    expect.stringMatching(/no ids left\n\s+at /),
  ]);
});

test.each([
  null,
  'backups',
  { type: 'shoe' },
  { type: 'notes', limit: -1 },
  { type: 'restore', path: '/' },
])('%j is neither a question nor an errand', async (raw) => {
  const { office } = await midHand();
  const replies = [await office.ask(raw), await office.run(raw, undefined, {})];
  expect(replies.map(({ refusal }) => refusal.code)).toEqual(['malformed', 'malformed']);
});
