import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { standIn } from '../../../electron/contract/guests/stand-ins.ts';
import { paperOf } from '../../../electron/files/papers.ts';
import { forAll } from '../../support/arbitraries.ts';
import { Casino } from '../../support/casino.ts';
import { donate, fundraiser, raising } from '../../support/fundraiser.ts';
import { laptopWith, mergeInto, playHand, savedBy } from '../../support/laptops.ts';
import { phonesAt } from '../../support/phone-room.ts';

const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo', 'Kit', 'Lou'];
const paper = (casino, kind = 'report') => paperOf(kind, casino.store.books(casino.stored), 0);
const thanked = (casino) => paper(casino).thanked;
const describeAs = (casino, donation, named) =>
  casino.send('describe-donation', { donation, details: { named } });

function onTheTotal() {
  const guests = NAMES.map((name) => ({ name, team: null }));
  return raising(new Casino().open().send('import-guests', { guests })).send('change-show', {
    show: { scene: 'raised' },
  });
}

describe('consent', () => {
  test('is withdrawn once for all of a donor’s donations, and can be given again', () => {
    const casino = fundraiser();
    const [first, second] = [1000, 500].map((amount) =>
      donate(casino, 'Ada', amount, { named: true }),
    );
    donate(casino, 'Ada', 700);
    expect(casino.ask('donations', { limit: 9 }).rows.map(({ named }) => named)).toEqual([
      true,
      true,
      true,
    ]);
    expect(thanked(describeAs(casino, second, false))).toEqual([]);
    expect(thanked(describeAs(casino, first, true))).toEqual(['Ada']);
  });

  test('stays withdrawn if another laptop, not knowing, has taken a ticked donation', () => {
    const main = fundraiser();
    const donation = donate(main, 'Ada', 1000, { named: true });
    const second = laptopWith(savedBy(main), { seed: 2, table: 2 });
    describeAs(main, donation, false);
    second.world.clock += 3_600_000;
    donate(second, 'Ada', 1000, { named: true });
    mergeInto(main, savedBy(second));
    expect(thanked(main)).toEqual([]);
  });

  test('goes with a donation that was on the wrong guest', () => {
    const casino = fundraiser();
    const donation = donate(casino, 'Ada', 1000, { named: true });
    donate(casino.serve('Ben', 'correct-donor', { donation }), 'Ada', 500);
    expect(thanked(casino)).toEqual(['Ben']);
  });

  test('can be withdrawn after the close', () => {
    const casino = fundraiser();
    const [donation, { id: evening }] = [
      donate(casino, 'Ada', 1000, { named: true }),
      casino.evening,
    ];
    casino
      .send('close-session')
      .send('describe-donation', { evening, donation, details: { named: false } });
    expect(casino.ask('donations', { evening, limit: 1 }).rows[0].named).toBe(false);
  });
});

test('a sponsor is thanked, with a donation or without, and is no guest', () => {
  const casino = onTheTotal().send('change-cause', {
    cause: { sponsor: { name: 'Town Hall', thanked: true } },
  });
  donate(casino, null, 50_000, { sponsor: 'Harrow Travel', named: true, way: 'transfer' });
  donate(casino, null, 50_000, { sponsor: 'Shy Ltd' });
  expect([casino.projectorView.thanked, thanked(casino)]).toEqual([
    ['Town Hall'],
    ['Harrow Travel', 'Town Hall'],
  ]);
  expect([casino.standings.length, paper(casino, 'treasurer').money.lines[1].donor.name]).toEqual([
    12,
    'Shy Ltd',
  ]);
});

test('the room never sees a name arrive with its donor’s own donation, whatever is given or withdrawn', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...NAMES), fc.nat(9)), {
    minLength: 25,
    maxLength: 40,
  });
  let shown = 0;
  forAll(12, steps, (all) => {
    const casino = onTheTotal();
    const given = new Map();
    for (const [name, luck] of all) {
      const before = casino.projectorView;
      const isFirst = !given.has(name);
      if (luck === 0 && !isFirst) describeAs(casino, given.get(name), false);
      else if (isFirst) given.set(name, donate(casino, name, 1000 + luck, { named: true }));
      else donate(casino, name, 1000 + luck);
      const now = casino.projectorView;
      const arrived = now.thanked.filter((each) => !before.thanked.includes(each));
      expect(arrived).not.toContain(name);
      // Those who arrive together were three who gave in a row, less any who have withdrawn.
      if (arrived.length > 0)
        expect([...given.keys()].slice(-6, -3)).toEqual(expect.arrayContaining(arrived));
      shown += arrived.length;
    }
  });
  expect(shown).toBeGreaterThan(30);
});

test('the close thanks everybody who agreed, unless there are too few to hide among', () => {
  const closing = (donors) => {
    const casino = onTheTotal();
    for (const name of donors) donate(casino, name, 1000, { named: name !== 'Ben' });
    expect(casino.projectorView.thanked).toEqual([]);
    return casino.send('close-session').projectorView.thanked;
  };
  expect([closing(['Cy', 'Ben', 'Ada']), closing(['Ada'])]).toEqual([['Ada', 'Cy'], []]);
});

test('a total that the host has hidden reaches neither the projector nor a phone, until it is announced', async () => {
  const casino = fundraiser({ runningTotal: false });
  donate(casino, 'Ada', 4321);
  const room = await phonesAt(casino);
  expect(JSON.stringify([room.sent, casino.projectorView])).not.toMatch('4321');
  casino.send('change-show', { show: { scene: 'raised' } });
  expect([(await room.pass()).room.raised.total, casino.projectorView.raised.total]).toEqual([
    4321, 4321,
  ]);
});

test.each(['gain', 'chips'])(
  'the client’s report has no donor’s amount, debt or hidden name, ranked by %s',
  (rankBy) => {
    const casino = fundraiser({ opening: 70_000 })
      .plan({ rankBy })
      .send('add-guest', { name: 'Shy Donor' });
    donate(casino, 'Ada', 4321, { chips: 4321, named: true, note: 'Mill Lane' });
    donate(casino, 'Shy Donor', 8765, { chips: 8765, way: 'pledge' });
    casino.edit('Ben', { projectorName: '' }).send('count-cash', { laptop: 1, amount: 1234 });
    for (const name of ['Ada', 'Ben']) playHand(casino, name, 100, 'win').play('stand');
    const report = paper(casino);
    expect(report).toMatchObject({ raised: { total: 74_321 }, thanked: ['Ada'] });
    expect(report.standings.map(({ name }) => name).sort()).toEqual(['Ada', standIn('Guest', 2)]);
    expect(JSON.stringify(report)).not.toMatch(/\b(4321|5321|5421|8765|9765|1234|Shy|Ben|Mill)\b/);
    expect(paper(casino, 'treasurer').money).toMatchObject({
      owed: [{ donor: { name: 'Shy Donor' }, owed: 8765 }],
      boxes: [{ cash: 4321, counted: 1234 }],
    });
  },
);
