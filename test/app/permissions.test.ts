// permissions.txt is the whole table of permissions, to be read in one place.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DECLARATIONS } from '../../electron/app/permissions.ts';
import { taskSchema } from '../../electron/contract/requests.ts';
import { midHand } from '../support/mid-hand.ts';

const PIN = '2468';
const typesOf = ({ options }) => options.map(({ shape }) => shape.type.value);
const words = (text) => text.trim().split(/\s+/).sort();

async function guarded() {
  const host = await midHand();
  await host.send('stand');
  const raffle = { chipsPerTicket: 100, rounding: 'up', free: 1, cap: null, oneEach: false };
  await host.send('plan-prizes', { plan: { raffle } });
  await host.send('set-pin', { newPin: PIN });
  host.needsPin = async (...request) =>
    (await host.send(...request)).refusal?.code === 'pin-needed';
  /** The host does it, and hands the laptop back. */
  host.does = async (type, fields) => {
    expect(await host.send(type, fields, PIN)).toMatchObject({ ok: true });
    await host.send('lock');
  };
  return host;
}

const PODIUM = { of: 'guests' };

test('who may send each request, and what the PIN is asked for', async () => {
  const rows = Object.entries(DECLARATIONS).map(([type, declared]) => {
    const { from, ownWorkOf, ownWorkIf, pin, isForwarded, readsCopy } = declared;
    return [
      type.padEnd(22),
      from.join(' ').padEnd(33),
      typeof pin === 'function' ? 'PIN: it depends' : pin && `PIN: ${pin}`,
      ownWorkOf && `[${ownWorkIf ? 'at times ' : ''}own work of: ${ownWorkOf.join(' ')}]`,
      isForwarded && '(forwarded)',
      readsCopy && '(reads a copy)',
    ]
      .filter(Boolean)
      .join(' ')
      .trim();
  });
  const table = readFileSync(new URL('./permissions.txt', import.meta.url), 'utf8');
  expect(rows.sort()).toEqual(table.trim().split(/\r?\n/));
});

test('these tasks are the dealer’s, and no others', async () => {
  const host = await guarded();
  const { id: evening } = host.evening;
  const bytes = new Uint8Array();
  const fields = {
    ...Object.fromEntries(
      [
        'export-totals',
        'export-donations',
        'export-all',
        'save-evening',
        'delete-evening',
        'erase-names',
      ].map((type) => [type, { evening }]),
    ),
    export: { evening, what: 'cards' },
    'give-award': { kind: 'blackjacks' },
    'open-evening': { bytes },
    'merge-table': { bytes },
    projector: { order: { kind: 'skip-ahead' } },
    'set-backup-minutes': { minutes: 5 },
    'set-pin': { newPin: '1234' },
    'set-firm': { firm: 'Aces High' },
    'invite-staff': { job: 'door' },
    'guard-chips': { guarded: true },
    'more-laptops': { on: true },
    'check-laptop': { withPhone: false },
    'choose-adapter': { adapter: null },
    'forget-erasure': { device: evening },
    'join-evening': { address: '127.0.0.1', code: '12345678', job: 'desk' },
  };
  const open = [];
  for (const type of typesOf(taskSchema))
    if ((await host.send(type, fields[type])).refusal?.code !== 'pin-needed') open.push(type);
  expect(open.sort()).toEqual(
    words(`export export-all export-totals export-donations projector start-practice leave-practice
      try-again lock look-for-hub rehearse leave-rehearsal stop-check save-check leave-check`),
  );
});

test('a dealer switches between the ordinary scenes, and puts no words on the projector', async () => {
  const host = await guarded();
  const shows = [{ scene: 'podium' }, { breakMessage: 'Boo' }, { scene: 'break', felt: 'blue' }];
  const needs = () =>
    Promise.all(
      [{ scene: 'break' }, ...shows].map((show) => host.needsPin('change-show', { show })),
    );
  expect(await needs()).toEqual([false, true, true, true]);
  await host.send('start-practice');
  expect(await needs()).toEqual([false, true, true, true]);
});

test('a dealer cannot make an absentee count as here, by a bet taken back or by an empty count', async () => {
  const host = await guarded();
  await host.send('add-guest', { name: 'Zed' });
  const zed = async () => (await host.ask('guests', { text: 'Zed', limit: 1 })).guests[0];
  const { id: guest } = await zed();
  await host.send('seat', { box: 2, guest });
  await host.send('set-bet', { box: 2, amount: 25 });
  expect((await zed()).presence).toBe('here');
  await host.send('undo');
  expect(await host.needsPin('final-count', { guest, amount: 0 })).toBe(true);
  expect(await zed()).toMatchObject({ presence: 'expected', rank: null });
});

describe('Undo and Void are the host’s', () => {
  const needs = (host) => Promise.all(['undo', 'void-round'].map((type) => host.needsPin(type)));

  test('once a podium has been opened', async () => {
    const host = await guarded();
    await host.does('open-podium', PODIUM);
    expect(await needs(host)).toEqual([true, true]);
    expect(await host.needsPin('open-podium', PODIUM)).toBe(true);
    expect(await host.needsPin('reveal-place', { of: 'guests', place: 1 })).toBe(true);
  });

  test('from a draw until the next deal', async () => {
    const host = await guarded();
    const prize = randomUUID();
    await host.does('add-prize', { id: prize, name: 'Hamper' });
    await host.does('draw', { prize });
    expect(await needs(host)).toEqual([true, true]);
    expect([(await host.send('deal')).ok, (await host.send('undo')).ok]).toEqual([true, true]);
  });
});

describe('the PIN is asked once for a task', () => {
  async function givingPrizes() {
    const host = await guarded();
    await host.send('add-prize', { name: 'Hamper' }, PIN);
    host.isLocked = () => host.needsPin('add-prize', { name: 'Wine' });
    return host;
  }

  test('for as long as its steps follow each other, and for that task alone', async () => {
    const host = await givingPrizes();
    await host.minutesPass(4);
    expect((await host.send('open-podium', PODIUM)).ok).toBe(true);
    await host.minutesPass(4);
    expect((await host.send('reveal-place', { of: 'guests', place: 1 })).ok).toBe(true);
    const guest = host.ada.id;
    expect(await host.needsPin('edit-guest', { guest, changes: { name: 'Bo' } })).toBe(true);
    expect(await host.needsPin('adjust', { guest, way: 'give', amount: 1, reason: 'Why' })).toBe(
      true,
    );
    expect([host.view.pin.unlocked, await host.isLocked()]).toEqual([true, false]);
  });

  test.each([
    ['Lock', (host) => host.send('lock')],
    ['a deal', (host) => host.send('deal')],
    ['a pause', (host) => host.minutesPass(6)],
    ['a restart', (host) => host.stop().launch()],
  ])('%s ends it', async (_, end) => {
    const host = await givingPrizes();
    await end(host);
    expect([host.view.pin.unlocked, await host.isLocked()]).toEqual([false, true]);
  });
});

test('the door and its donations ask for the PIN once each, however they take turns', async () => {
  const host = await guarded();
  await host.does('raise-money', { title: 'The Hospice', currency: 'GBP', rankBy: 'gain' });
  await host.does('guard-chips', { guarded: true });
  const checkIn = ['check-in', { guests: [host.ada.id] }];
  const given = { guest: null, amount: 1, chips: 0, tickets: 0, currency: 'GBP', way: 'cash' };
  await host.send(...checkIn, PIN);
  expect(await host.needsPin('donate', given)).toBe(true);
  await host.send('donate', given, PIN);
  expect([await host.needsPin(...checkIn), await host.needsPin('donate', given)]).toEqual([
    false,
    false,
  ]);
});
