import { describe, expect, test, vi } from 'vitest';
import { phoneCaller } from '../../electron/app/caller.ts';
import { Padlock } from '../../electron/app/padlock.ts';
import { midHand } from '../support/mid-hand.ts';

const PIN = '2468';

test.each([
  null,
  'backups',
  { type: 'shoe' },
  { type: 'stand' },
  { type: 'notes', limit: -1 },
  { type: 'restore', id: crypto.randomUUID(), path: '/' },
  { type: 'recount', id: crypto.randomUUID(), guest: crypto.randomUUID() },
])('%j is no request', async (raw) => {
  const { router, caller } = await midHand();
  expect((await router.handle(caller, raw)).refusal.code).toBe('malformed');
});

describe('who may send what', () => {
  const codes = async (host, role, ...requests) => {
    const replies = requests.map((each) =>
      host.router.handle({ ...host.caller, role }, host.request(...each)),
    );
    return (await Promise.all(replies)).map(({ refusal }) => refusal?.code ?? 'ok');
  };

  test('a desk serves guests, and neither plays nor reads the history', async () => {
    const host = await midHand();
    const requests = [
      ['top-up', { guest: host.ada.id, amount: 5 }],
      ['guests', { text: '', limit: 1 }],
      ['stand'],
      ['notes', { limit: 1 }],
      ['back-up-now'],
    ];
    expect(await codes(host, 'desk', ...requests)).toEqual([
      ...['ok', 'ok'],
      ...['not-allowed', 'not-allowed', 'not-allowed'],
    ]);
    expect(host.evening.felt.phase).toBe('playing');
  });

  test('a phone asks no question', async () => {
    expect(await codes(await midHand(), 'phone', ['teams'])).toEqual(['not-allowed']);
  });

  test('another laptop sends only what may be forwarded, and is not asked for the PIN again', async () => {
    const host = await midHand();
    await host.send('set-pin', { newPin: PIN });
    const send = async (...request) =>
      (
        await host.router.handle(
          { role: 'dealer', worksOn: 'real', padlock: null },
          host.request(...request),
        )
      ).refusal?.code ?? 'ok';
    expect([
      await send('adjust', { guest: host.ada.id, way: 'give', amount: 1, reason: 'Why' }),
      await send('stand'),
      await send('remove-pin'),
      await send('teams'),
    ]).toEqual(['ok', 'not-allowed', 'not-allowed', 'not-allowed']);
  });
});

test('a padlock that one caller has opened stays shut for another', async () => {
  const host = await midHand();
  await host.send('set-pin', { newPin: PIN });
  const rename = (name) => host.request('edit-guest', { guest: host.ada.id, changes: { name } });
  const other = { ...host.caller, role: 'desk', padlock: new Padlock() };
  const replies = [
    await host.router.handle(host.caller, rename('Bo'), PIN),
    await host.router.handle(other, rename('Cy')),
    await host.router.handle(host.caller, rename('Di')),
  ];
  expect(replies.map(({ refusal }) => refusal?.code ?? 'ok')).toEqual(['ok', 'pin-needed', 'ok']);
});

test('while the window practises, a phone and another laptop still reach the real evening', async () => {
  const host = await midHand();
  await host.send('stand');
  await host.send('change-settings', { settings: { turnHands: 2 } });
  await host.send('add-guest', { name: 'Zed' });
  const [{ id: guest }] = (await host.ask('guests', { text: 'Zed', limit: 1 })).guests;
  await host.send('start-practice');
  const practice = host.evening;
  const replies = [
    await host.router.handle(phoneCaller('real'), host.request('join-queue', { guest })),
    await host.router.handle(
      { role: 'desk', worksOn: 'real', padlock: null },
      host.request('chips-out', { guest, amount: 300 }),
    ),
  ];
  expect([replies.map(({ ok }) => ok), host.evening]).toEqual([[true, true], practice]);
  await host.send('leave-practice');
  expect(host.evening.controls.queue.waiting).toMatchObject([{ name: 'Zed' }]);
  expect(await host.ask('chips-away')).toMatchObject([{ name: 'Zed', away: 300 }]);
});

describe('a repeated id gets the first answer', () => {
  const twice = async (host, request) => [
    await host.router.handle(host.caller, request),
    await host.router.handle(host.caller, request),
  ];

  test('for a move, although the turn has gone, and after a restart', async () => {
    const host = await midHand();
    const stand = host.request('stand');
    const done = { ok: true, value: null };
    expect(await twice(host, stand)).toEqual([done, done]);
    expect(await twice(await host.stop().launch(), stand)).toEqual([done, done]);
    expect(host.ada.chips).toBe(1100);
  });

  test('for a refusal, although the command would now be taken', async () => {
    const host = await midHand();
    const bet = host.request('set-bet', { box: 1, amount: 50 });
    const first = await host.router.handle(host.caller, bet);
    await host.send('stand');
    expect([first.ok, await host.router.handle(host.caller, bet)]).toEqual([false, first]);
  });

  test('for a task, even while it is still under way', async () => {
    const host = await midHand();
    const copy = vi.spyOn(host.fileJobs, 'copy');
    const backUp = host.request('back-up-now');
    const [first, second] = await Promise.all(
      [1, 2].map(() => host.router.handle(host.caller, backUp)),
    );
    expect([first.value, second]).toEqual([expect.stringMatching('Backed up'), first]);
    expect(copy).toHaveBeenCalledOnce();
  });

  test('unless all that it lacked was the PIN', async () => {
    const host = await midHand();
    await host.send('set-pin', { newPin: PIN });
    const adjust = host.request('adjust', {
      guest: host.ada.id,
      way: 'give',
      amount: 1,
      reason: 'Why',
    });
    const replies = [];
    for (const pin of [undefined, '0000', PIN, PIN])
      replies.push((await host.router.handle(host.caller, adjust, pin)).refusal?.code);
    expect([replies, host.ada.chips]).toEqual([
      ['pin-needed', 'wrong-pin', undefined, undefined],
      901,
    ]);
  });
});
