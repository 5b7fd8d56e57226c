import { expect, test } from 'vitest';
import { readDatabase } from '../../electron/storage/database.ts';
import { midHand } from '../support/mid-hand.ts';

test('the windows are told only after the commit', async () => {
  const host = await midHand();
  const seen = [];
  host.app.watch(() =>
    seen.push(
      readDatabase(host.file, (it) => it.prepare('SELECT status FROM rounds').pluck().get()),
    ),
  );
  await host.send('stand');
  expect(seen).toEqual(['settled']);
});

test('a window that fails does not turn a stored command into a refusal', async () => {
  const host = await midHand();
  host.app.watch(() => {
    throw new Error('gone');
  });
  expect([(await host.send('stand')).ok, host.logged.at(-1)]).toEqual([
    true,
    expect.stringContaining('gone'),
  ]);
});

test('a fault is a sentence on the screen and a stack in the log', async () => {
  const host = await midHand();
  host.app.writer.store.commit = () => {
    throw new Error('no rows left');
  };
  expect((await host.send('stand')).refusal).toEqual({
    code: 'fault',
    message: expect.stringMatching(/Nothing has changed/),
  });
  expect([host.ada.chips, host.logged.at(-1)]).toEqual([
    900,
    expect.stringMatching(/no rows left\n\s+at /),
  ]);
});
