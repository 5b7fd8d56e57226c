// A device sends its latest entries to a hub that has taken over, so two hubs can each store one entry.
import { expect, test } from 'vitest';
import { cashBoxesAt, decisionsAt, gift, idsOf, roomWith } from '../../support/crossings.ts';
import { hired } from '../../support/staff-room.ts';

/** The third laptop stays with the new hub. */
async function twoHubs() {
  const [room, old, next, third] = await roomWith('desk', 'desk');
  const sam = await hired(old, 'desk');
  await room.pass();
  room.cutOff(old);
  await next.loadPhones();
  await next.does('take-over');
  await room.pass();

  async function enterAtBoth(type, fields) {
    await sam.arrive(old);
    const id = await sam.does(type, fields);
    await sam.arrive(next);
    return sam.does(type, { ...fields, id });
  }
  /** Gives what every laptop agrees on, once the logs have met. */
  async function agreed(look) {
    await room.heal();
    await room.pass();
    const [first, ...others] = await Promise.all([next, old, third].map(look));
    expect(others).toEqual([first, first]);
    for (const laptop of [next, old])
      expect(
        (await laptop.app.dependencies.fileJobs.checkBooks(laptop.file, laptop.state.id))
          .differences,
      ).toEqual([]);
    const heir = await room.laptop();
    await heir.does('open-evening', { bytes: (await old.saved('save-evening')).bytes });
    expect(heir.totals(heir.state.id)).toEqual(next.totals(next.state.id));
    return first;
  }
  return { old, next, sam, enterAtBoth, agreed };
}

const walkIn = (name) => ({ guest: crypto.randomUUID(), name });

test.each(['old', 'next'])(
  'a walk-in is one guest with one number, though the %s hub had given more numbers',
  async (busier) => {
    const hubs = await twoHubs();
    await hubs[busier].does('check-in-walk-in', walkIn('Yan'));
    await hubs.enterAtBoth('check-in-walk-in', walkIn('Zed'));
    const added = await hubs.agreed((laptop) => [laptop.guest('Yan'), laptop.guest('Zed')]);
    expect(hubs.next.state.guests.size).toBe(8);
    expect(added).toMatchObject([
      { number: busier === 'old' ? 7 : 2001 },
      { number: busier === 'old' ? 2001 : 2002, startingChips: 1000 },
    ]);
    expect(await decisionsAt(hubs.next)).toEqual([]);
  },
);

test('the host is asked about a walk-in whom one device typed afresh at each hub', async () => {
  const { next, sam, agreed } = await twoHubs();
  await sam.does('check-in-walk-in', walkIn('Zed'));
  await sam.arrive(next);
  await sam.does('check-in-walk-in', walkIn('Zed'));
  expect(await agreed(decisionsAt)).toEqual(['Zed was added at two laptops']);
});

test('two walk-ins of one name at one hub are two people', async () => {
  const { sam, agreed } = await twoHubs();
  for (const each of [walkIn('Zed'), walkIn('Zed')]) await sam.does('check-in-walk-in', each);
  expect(await agreed(decisionsAt)).toEqual([]);
});

test.each(['old', 'next'])(
  'a final count replaces one that only the %s hub had seen',
  async (wiser) => {
    const hubs = await twoHubs();
    const [guest] = idsOf(hubs.old, 'Ada');
    await hubs[wiser].does('final-count', { guest, amount: 200 }, undefined, true);
    await hubs.enterAtBoth('final-count', { guest, amount: 50 });
    const look = async (laptop) => [laptop.guest('Ada').chipsIn, await decisionsAt(laptop)];
    expect(await hubs.agreed(look)).toEqual([50, []]);
  },
);

test.each(['old', 'next'])(
  'a count of the cash replaces one that only the %s hub had seen',
  async (wiser) => {
    const hubs = await twoHubs();
    const { number } = hubs.sam.view;
    await hubs.enterAtBoth('donate', gift(10));
    await hubs[wiser].does('count-cash', { laptop: number, amount: 700 });
    await hubs.enterAtBoth('count-cash', { laptop: number, amount: 1000 });
    const look = async (laptop) => [
      (await laptop.ask('cashing-up')).find((box) => box.laptop === number).counted,
      await cashBoxesAt(laptop),
      await decisionsAt(laptop),
    ];
    expect(await hubs.agreed(look)).toEqual([1000, { Sam: 10 }, []]);
  },
);

test.each(['old', 'next'])(
  'a guest whose check-in is taken back stays here if only the %s hub had topped them up',
  async (wiser) => {
    const hubs = await twoHubs();
    const [guest] = idsOf(hubs.old, 'Ada');
    await hubs.enterAtBoth('check-in', { guests: [guest] });
    await hubs[wiser].does('top-up', { guest, amount: 5 });
    await hubs.enterAtBoth('take-back-check-in', { guests: [guest] });
    expect(await hubs.agreed((laptop) => laptop.guest('Ada').presence)).toBe('here');
  },
);
