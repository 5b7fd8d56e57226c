import { describe, expect, test, vi } from 'vitest';
import { PERMISSIONS } from '../../electron/app/permissions.ts';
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
  const { router } = await midHand();
  expect((await router.handle('host', raw)).refusal.code).toBe('malformed');
});

describe('who may send what', () => {
  const codes = async (host, actor, ...requests) => {
    const replies = requests.map((each) => host.router.handle(actor, host.request(...each)));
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

  test('a phone has only the waiting list, and no question', async () => {
    expect(
      Object.keys(PERMISSIONS).filter((type) => PERMISSIONS[type].from.includes('phone')),
    ).toEqual(['join-queue', 'leave-queue']);
    expect(await codes(await midHand(), 'phone', ['teams'])).toEqual(['not-allowed']);
  });

  test('the host is asked for no PIN', async () => {
    const host = await midHand();
    await host.send('set-pin', { newPin: PIN });
    const adjust = ['adjust', { guest: host.ada.id, way: 'give', amount: 1, reason: 'Why' }];
    expect([await codes(host, 'desk', adjust), await codes(host, 'host', adjust)]).toEqual([
      ['pin-needed'],
      ['ok'],
    ]);
  });
});

describe('a repeated id gets the first answer', () => {
  const twice = async (host, request) => [
    await host.router.handle('dealer', request),
    await host.router.handle('dealer', request),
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
    const first = await host.router.handle('dealer', bet);
    await host.send('stand');
    expect([first.ok, await host.router.handle('dealer', bet)]).toEqual([false, first]);
  });

  test('for a task, even while it is still under way', async () => {
    const host = await midHand();
    const copy = vi.spyOn(host.fileJobs, 'copy');
    const backUp = host.request('back-up-now');
    const [first, second] = await Promise.all(
      [1, 2].map(() => host.router.handle('dealer', backUp)),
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
      replies.push((await host.router.handle('dealer', adjust, pin)).refusal?.code);
    expect([replies, host.ada.chips]).toEqual([
      ['pin-needed', 'wrong-pin', undefined, undefined],
      901,
    ]);
  });
});
