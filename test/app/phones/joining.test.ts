import { describe, expect, test } from 'vitest';
import { withoutNames } from '../../../electron/sync/without-names.ts';
import { auditOf, Casino } from '../../support/casino.ts';
import { bestOf, phonesAt } from '../../support/phone-room.ts';

/** Ada is seated and wins each round. Wen Zhao is on the list, and has not come. */
async function party(settings) {
  const casino = new Casino().open({
    guests: ['Ada'],
    cards: 'TS 9H TD TC TH 9S TD TC',
    ...settings,
  });
  const room = await phonesAt(
    casino.send('import-guests', { guests: [{ name: 'Wen Zhao', team: 'Sales' }] }).bet(100),
    'chips',
  );
  const idOf = (name) => room.phones.host.page.players.find((row) => row.name === name).id;
  async function win(name) {
    await room.bet(name, 1, 100);
    await room.play('deal stand');
  }
  return { casino, room, idOf, win };
}

describe('a typed name', () => {
  test('plays at once, but has no name on the projector, no place and no ticket until it is confirmed', async () => {
    const { casino, room, idOf, win } = await party();
    casino.plan({ raffle: { free: 1 } });
    await room.join('Sam');
    await win('Sam');
    expect(room.own.get('Sam')).toMatchObject({
      state: 'unconfirmed',
      chips: 1100,
      place: null,
      tickets: { total: 0 },
    });
    expect(JSON.stringify([casino.projectorView, room.room])).not.toContain('Sam');
    expect(casino.ask('warnings', { about: 'totals' })).toMatchObject([
      { words: '1 typed name is not confirmed, and cannot win', cure: 'phones' },
    ]);

    casino.send('confirm-names', { guests: [idOf('Sam')] });
    await room.pass();
    expect(room.own.get('Sam')).toMatchObject({
      state: 'confirmed',
      place: { rank: 1 },
      tickets: { total: 12 },
    });
    expect(JSON.stringify(casino.projectorView)).toContain('Sam');
  });

  test('is refused if another phone has it, and tells nothing of the guest list', async () => {
    const { room } = await party();
    expect([await room.join('Wen Zhao'), await room.join('Nobody Listed')]).toEqual([
      { ok: true },
      { ok: true },
    ]);
    const [listed, stranger] = ['Wen Zhao', 'Nobody Listed'].map((name) => room.own.get(name));
    expect({ ...listed, name: '', number: 0 }).toEqual({ ...stranger, name: '', number: 0 });
    expect(listed.name).toBe('Wen Zhao');
    expect((await room.join('wen zhao')).why).toBe('name-taken');
    expect((await room.tap('Nobody Listed', 'name', { name: 'WEN ZHAO' })).why).toBe('name-taken');
    expect((await room.join('\u200B')).why).toBe('bad-name');
  });

  test('can be corrected until it is confirmed, and sent twice', async () => {
    const { casino, room, idOf } = await party();
    await room.join('Sma');
    for (const name of ['Sma', 'Sam', 'Sam'])
      expect((await room.tap('Sma', 'name', { name })).ok).toBe(true);
    casino.send('confirm-names', { guests: [idOf('Sam')] });
    await room.pass();
    expect((await room.tap('Sma', 'name', { name: 'Rude' })).why).toBe('not-allowed');
    expect(casino.standings.map(({ name }) => name).sort()).toEqual(['Ada', 'Sam', 'Wen Zhao']);
  });

  test('waits for staff if it is the second from one address', async () => {
    const { casino, room, idOf } = await party();
    for (const name of ['One', 'Two']) await room.join(name, { address: '192.168.8.20' });
    await room.tap('Two', 'arrive');
    expect([room.own.get('One').state, room.own.get('Two').state]).toEqual([
      'unconfirmed',
      'waiting',
    ]);
    expect((await room.bet('Two', 1, 100)).why).toBe('not-let-in');
    casino.send('confirm-names', { guests: [idOf('Two')] });
    expect((await room.bet('Two', 1, 100)).ok).toBe(true);
  });

  test('is refused where the host insists on codes', async () => {
    const { casino, room } = await party();
    casino.send('change-phones', { phones: { needsCodes: true } });
    expect([(await room.join('Sam')).why, (await room.joinAs('Wen Zhao')).ok]).toEqual([
      'codes-only',
      true,
    ]);
  });

  test('that is removed by mistake comes back with all that it had', async () => {
    const { casino, room, idOf, win } = await party();
    await room.join('Sam');
    await win('Sam');
    await room.bet('Sam', 1, 50);
    casino.send('remove-name', { guest: idOf('Sam') });
    await room.pass();
    expect([casino.guest('Sam'), room.own.get('Sam')]).toMatchObject([
      undefined,
      { state: 'removed', bet: null },
    ]);
    expect((await room.bet('Sam', 1, 50)).why).toBe('not-let-in');
    casino.send('confirm-names', { guests: [idOf('Sam')] });
    expect([casino.guest('Sam').finalChips, auditOf(casino).differences]).toEqual([1100, []]);
  });

  test('is matched to a listed guest, who takes over its play and gets no second helping of chips', async () => {
    const { casino, room, idOf, win } = await party();
    await room.join('wen');
    await win('wen');
    const [{ likely }] = room.phones.host.page.players;
    expect(likely).toMatchObject([{ name: 'Wen Zhao', team: 'Sales' }]);
    expect(
      casino.attempt('match-name', { typed: idOf('wen'), guest: casino.guest('Ada').id }).refusal
        .message,
    ).toMatch('played already');
    await room.bet('wen', 1, 25);
    casino.send('match-name', { typed: idOf('wen'), guest: likely[0].id });
    await room.pass();
    expect(room.own.get('wen')).toMatchObject({
      name: 'Wen Zhao',
      state: 'confirmed',
      chips: 1075,
      bet: { amount: 25 },
    });
    expect([casino.guest('Wen Zhao').presence, auditOf(casino).differences]).toEqual(['here', []]);

    await room.tap('wen', 'not-me');
    expect([room.own.get('wen'), casino.ask('notes', { limit: 1 }).rows[0].words]).toEqual([
      null,
      'A phone that was playing as Wen Zhao said “That is not me”',
    ]);
  });

  test('is erased with the names', async () => {
    const { casino, room } = await party();
    await room.join('Backer');
    const file = casino.store.file(casino.evening.id);
    expect(JSON.stringify(file)).toContain('Backer');
    expect(JSON.stringify(withoutNames(file))).not.toMatch(
      new RegExp(`Backer|${room.codes.get('Backer')}`),
    );
  });
});

describe('a card’s code', () => {
  test('checks its guest in, which “That is not me” takes back', async () => {
    const { casino, room } = await party();
    await room.joinAs('Wen Zhao');
    expect(casino.guest('Wen Zhao').presence).toBe('here');
    await room.tap('Wen Zhao', 'not-me');
    expect(casino.guest('Wen Zhao').presence).toBe('expected');
    expect((await room.joinAs('Wen Zhao', 'her own')).ok).toBe(true);
  });

  test('keeps the chips and the points that the phone had under a name', async () => {
    const { casino, room } = await party();
    await room.join('Wen');
    await room.bet('Wen', 1, 100);
    await room.play('deal');
    const { moves } = room.room.table.vote;
    await room.vote('Wen', bestOf(['TS', 'TD'], moves));
    await room.play('stand');
    expect(await room.joinAs('Wen Zhao', 'Wen')).toEqual({ ok: true });
    expect((await room.pass()).own.get('Wen')).toMatchObject({
      name: 'Wen Zhao',
      state: 'confirmed',
      chips: 1100,
      points: 2,
    });
    expect(casino.standings).toHaveLength(2);
  });

  test('does not add a name’s winnings to a guest who has played too', async () => {
    const { casino, room, win } = await party();
    await room.join('Not Ada');
    await win('Not Ada');
    expect(await room.joinAs('Ada', 'Not Ada')).toEqual({ ok: true, keptApart: true });
    expect(casino.guest('Ada').finalChips).toBe(1100);
  });

  test('works until the host replaces it, and nothing else stands for it', async () => {
    const { casino, room } = await party();
    const code = room.codeOf('Ada');
    expect(code).toMatch(/^[2-9A-Z]{12}$/);
    await room.arrive('hers', code);
    expect(room.own.get('hers')).toMatchObject({ name: 'Ada', seats: [{ table: 1, box: 1 }] });
    room.codeOf('Ada', true);
    expect((await room.pass()).own.get('hers')).toBeNull();
    expect((await room.tap('hers', 'name', { name: 'Thief' })).why).toBe('unknown-code');
    for (const guess of [code, 'Ada', casino.guest('Ada').id, '1'])
      expect((await room.arrive('theirs', guess)).why).toBe('unknown-code');
  });

  test('lets its guest join and leave the waiting list, once a second', async () => {
    const { room } = await party({ turnHands: 2 });
    await room.joinAs('Wen Zhao');
    const queue = async (join) => {
      expect((await room.tap('Wen Zhao', 'queue', { join })).ok).toBe(true);
      expect((await room.tap('Wen Zhao', 'queue', { join: !join })).why).toBe('too-fast');
      return (await room.pass()).own.get('Wen Zhao').waiting?.place;
    };
    expect([await queue(true), await queue(false), await queue(true)]).toEqual([1, undefined, 1]);
    await room.play('change-over');
    expect(room.own.get('Wen Zhao')).toMatchObject({ waiting: null, seats: [{ table: 1 }] });
  });
});
