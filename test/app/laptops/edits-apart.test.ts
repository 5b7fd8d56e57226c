// Each of these must come to the same, and give the same notices, whether two laptops meet live or by file.
import { describe, expect, test } from 'vitest';
import {
  decide,
  decisionsAt,
  gift,
  idsOf,
  NAMES,
  newRoom,
  poundsAt,
  roomWith,
  sixGuests,
  warningsAt,
  wholeHand,
} from '../../support/crossings.ts';
import { blackPng } from '../../support/pictures.ts';

const MEETINGS = {
  async live() {
    const [room, hub, other] = await roomWith('table');
    return {
      hub,
      other,
      share: () => room.pass(),
      part: () => room.cutOff(other),
      meet: () => room.heal(),
    };
  },
  async 'by file'() {
    const room = newRoom();
    const [hub, other] = [await room.laptop(sixGuests), await room.laptop()];
    const fileOf = async (laptop) => new Uint8Array((await laptop.saved('save-evening')).bytes);
    await other.does('open-evening', { bytes: await fileOf(hub), table: 2 });
    async function meet() {
      await hub.does('merge-table', { bytes: await fileOf(other) });
      await other.does('merge-table', { bytes: await fileOf(hub) });
    }
    return { hub, other, share: meet, part() {}, meet };
  },
};

describe.each(Object.keys(MEETINGS))('%s', (how) => {
  const anyway = (laptop, type, fields) => laptop.does(type, fields, undefined, true);
  const lastDonation = ({ state }) => state.donations.all.at(-1).id;

  test('edits of different fields, and of different items of a list, are all kept', async () => {
    const { hub, other, part, meet } = await MEETINGS[how]();
    part();
    await hub.does('change-cause', {
      cause: {
        opening: 240_000,
        sponsor: { name: 'Acme', thanked: true },
        package: { place: 0, changes: null },
      },
    });
    await other.does('change-cause', {
      cause: {
        goal: 500_000,
        sponsor: { name: 'Globex', thanked: true },
        package: { place: 3, changes: {} },
      },
    });
    await other.does('donate', gift(20));
    await hub.does('add-logo', { of: 'sponsor', png: blackPng(4, 2), backing: 'dark' });
    await other.does('add-logo', { of: 'sponsor', png: blackPng(6, 2), backing: 'dark' });
    await hub.does('change-show', { show: { felt: 'plum' } });
    await other.does('change-settings', { settings: { title: 'Winter Gala' } });
    await meet();

    const seen = ({ state: evening, app }) => {
      const { goal, sponsors, packages } = evening.donations.cause;
      const logos = evening.show.sponsors.map(({ id }) => app.writer.store.logo(id).length > 0);
      return [
        goal,
        sponsors.toSorted(),
        packages.map(({ amount }) => amount / 100),
        logos,
        evening.show.felt,
        evening.settings.title,
      ];
    };
    expect(seen(hub)).toEqual([
      500_000,
      ['Acme', 'Globex'],
      [20, 50, 100],
      [true, true],
      'plum',
      'Winter Gala',
    ]);
    expect([seen(other), poundsAt(hub), await decisionsAt(hub)]).toEqual([seen(hub), 2420, []]);
  });

  test('two opening amounts are both shown, and the host’s choice holds on both laptops', async () => {
    const { hub, other, part, meet } = await MEETINGS[how]();
    part();
    await hub.does('change-cause', { cause: { opening: 240_000 } });
    await other.does('change-cause', { cause: { opening: 10_000 } });
    await meet();
    const [{ choices }] = await hub.ask('decisions');
    expect(choices.map(({ words }) => words).sort()).toEqual(['£100', '£2,400']);
    await decide(hub, 'The opening amount', choices[1].words);
    await meet();
    expect(`£${poundsAt(other).toLocaleString('en-GB')}`).toBe(choices[1].words);
  });

  test('an amount stays as it was typed although the other laptop changed the currency', async () => {
    const { hub, other, part, meet } = await MEETINGS[how]();
    part();
    await hub.does('change-cause', { cause: { currency: 'JPY' } });
    await other.does('change-cause', { cause: { goal: 500_000 } });
    await meet();
    expect(hub.state.donations.cause).toMatchObject({
      currency: { code: 'JPY' },
      goal: 5000,
    });
  });

  test('a withdrawn consent stands', async () => {
    const { hub, other, share, part, meet } = await MEETINGS[how]();
    await hub.does('donate', gift(5, { guest: hub.guest('Ada').id, named: true }));
    await share();
    part();
    await other.does('describe-donation', {
      donation: lastDonation(other),
      details: { named: false },
    });
    await hub.does('describe-donation', {
      donation: lastDonation(hub),
      details: { note: 'Gift Aid', named: true },
    });
    await meet();
    expect((await hub.ask('donations', { limit: 9 })).rows).toMatchObject([
      { named: false, note: 'Gift Aid' },
    ]);
  });

  test('two final counts, a pledge paid twice, two ways of paying and two counts of one tin are all put before the host', async () => {
    const { hub, other, share, part, meet } = await MEETINGS[how]();
    const [guest] = idsOf(hub, 'Ada');
    await hub.does('chips-out', { guest, amount: 1000 });
    await hub.does('donate', gift(100, { guest, way: 'pledge' }));
    await hub.does('donate', gift(20));
    const [pledge, cash] = ['pledge', 'cash'].map(
      (way) => hub.state.donations.all.find((it) => it.way === way).id,
    );
    await share();
    part();
    for (const [laptop, amount, way, corrected] of [
      [hub, 3000, 'card', 'card'],
      [other, 300, 'cash', 'cheque'],
    ]) {
      await anyway(laptop, 'final-count', { guest, amount });
      await laptop.does('pay-pledge', { donation: pledge, way });
      await laptop.does('correct-way', { donation: cash, way: corrected });
      await laptop.does('count-cash', { laptop: 1, amount });
    }
    await meet();
    expect(await warningsAt(hub)).toContain('4 things need a decision');

    await decide(hub, 'Ada’s final count', '300 chips');
    await decide(hub, 'Ada’s £100 was paid at two laptops', 'Take back £100 by cash');
    await decide(hub, 'A donation of £20: how it was paid', 'Cheque');
    await decide(hub, 'The count of laptop 1’s cash', '£3');
    await meet();
    expect([other.guest('Ada').finalChips, await decisionsAt(other)]).toEqual([300, []]);
    expect(await hub.ask('cashing-up')).toMatchObject([
      { laptop: 1, card: 10_000, cheque: 2000, cash: 0 },
    ]);
  });

  test('a list that was imported at both is merged in one press, and namesakes that a laptop knew of are left alone', async () => {
    const { hub, other, share, part, meet } = await MEETINGS[how]();
    await other.does('add-guest', { name: 'Ada' });
    await share();
    part();
    const guests = [...NAMES, 'Gus', 'Hal', 'Ivy', 'Jo', 'Sam Smith', 'Sam Smith'].map((name) => ({
      name,
      team: null,
    }));
    for (const laptop of [hub, other]) await laptop.does('import-guests', { guests });
    await meet();
    await decide(hub, '6 guests were added at two laptops', 'The same people');
    await meet();
    expect([other.totals(other.evening.id).length, await decisionsAt(hub)]).toEqual([13, []]);
  });

  test('two walk-ins of one name can be left as two people', async () => {
    const { hub, other, part, meet } = await MEETINGS[how]();
    part();
    for (const laptop of [hub, other]) await laptop.does('add-guest', { name: 'Sam Smith' });
    await meet();
    await decide(hub, 'Sam Smith was added at two laptops', 'Two people');
    await meet();
    expect([hub.totals(hub.evening.id).length, await decisionsAt(other)]).toEqual([8, []]);
  });

  test('a round that both put right, and a hand that was played apart, are seen at the hub', async () => {
    const { hub, other, share, part, meet } = await MEETINGS[how]();
    await wholeHand(other, 'Ada', 100, 'lose');
    await share();
    part();
    const [{ id: round }] = (await hub.ask('rounds', { limit: 9 })).rows;
    for (const laptop of [hub, other])
      await anyway(laptop, 'put-right', {
        round,
        guest: hub.guest('Ada').id,
        way: 'give',
        amount: 200,
        reason: 'Paid as a win',
      });
    await wholeHand(other, 'Ada', 50, 'win');
    await meet();
    await decide(hub, 'Blackjack 2, round 1', 'Reverse the +200');
    expect([
      hub.guest('Ada').finalChips,
      (await hub.ask('rounds', { limit: 9 })).rows.length,
    ]).toEqual([1150, 2]);
  });
});

test('a guest who has a box or a bet behind at another laptop cannot be removed', async () => {
  const [room, hub, table] = await roomWith('table');
  await table.does('change-settings', { settings: { behind: true } });
  await table.does('seat', { box: 1, guest: table.guest('Ada').id });
  await table.does('set-bet', { box: 1, amount: 100 });
  await table.does('back', { box: 1, guest: table.guest('Ben').id, amount: 50 });
  await room.pass();
  for (const name of ['Ada', 'Ben'])
    expect((await hub.refusal('remove-guests', { guests: idsOf(hub, name) })).message).toBe(
      `${name} is playing at Blackjack 2, box 1.`,
    );
});

test('a final count is not carried out at the guest’s laptop over one that its sender had not heard of', async () => {
  const [room, hub, desk] = await roomWith('desk');
  const [guest] = idsOf(hub, 'Ada');
  const replies = await Promise.all([
    desk.send('final-count', { guest, amount: 300 }),
    hub.send('final-count', { guest, amount: 3000 }),
  ]);
  await room.pass();
  expect([replies[0].refusal.message, desk.guest('Ada').finalChips]).toEqual([
    'Ada’s chips have just been counted at another laptop. Look at that count first.',
    4000,
  ]);
});
