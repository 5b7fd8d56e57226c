// Until a spin is paid, its number goes to its own projector and nowhere else.
import { randomInt } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { questionSchema } from '../../electron/contract/requests.ts';
import { SPIN_MS } from '../../electron/contract/roulette/views.ts';
import { POCKETS } from '../../electron/games/roulette/wheel.ts';
import { realWorld } from '../../electron/real-world.ts';
import { Casino } from '../support/casino.ts';
import { roomWith } from '../support/crossings.ts';
import { everyRequest } from '../support/every-request.ts';
import { phonesForChips } from '../support/phone-room.ts';
import { atRoulette, placeChips, spinTo } from '../support/roulette.ts';
import { hired } from '../support/staff-room.ts';

vi.mock('node:crypto', async (original) => {
  const crypto = await original();
  return { ...crypto, randomInt: vi.fn(crypto.randomInt) };
});

const QUESTIONS = questionSchema.options.map(({ shape }) => shape.type.value);
/** The number is 00, which nothing else spells. Ada's 25 on 0-00 then wins 425, and leaves her 1,425. */
const GIVEAWAY = /"00\\*"|[:"]\+?(1,?)?425[,}"]/;

/** Every question that the laptop answers, about Ada and the spin where it names a guest or a round. */
async function answersAt(laptop, round) {
  const about = { evening: laptop.state.id, guest: laptop.guest('Ada').id, round, limit: 50 };
  const answers = [];
  for (const { type, ...fields } of everyRequest().filter(({ type }) => QUESTIONS.includes(type))) {
    const named = Object.entries(about).filter(([field]) => field in fields);
    answers.push(await laptop.ask(type, { ...fields, ...Object.fromEntries(named) }));
  }
  return answers;
}

test.each(['hub', 'table'])(
  'a spin at the %s is told to no window, device or other laptop',
  async (where) => {
    const [room, hub, table] = await roomWith('table');
    const [dealer, other] = where === 'hub' ? [hub, table] : [table, hub];
    await hub.does('change-phones', { phones: { mode: 'chips' } });
    await hub.loadPhones();
    const [screen, cashier] = [await hired(hub, 'screen', ''), await hired(hub, 'desk')];
    await dealer.does('change-settings', { settings: { roulette: true, wheel: 'double-zero' } });
    await dealer.does('change-game', { game: 'roulette' });
    await dealer.does('seat', { box: 1, guest: hub.guest('Ada').id });
    await dealer.does('place-chip', { box: 1, on: '0-00', value: 25 });
    await room.pass();
    const phones = vi.spyOn(hub.server, 'showRooms');
    const sent = [...room.network.nodes].flatMap((node) => [
      vi.spyOn(node, 'add'),
      vi.spyOn(node, 'send'),
    ]);
    vi.spyOn(dealer.world, 'randomBelow').mockReturnValueOnce(POCKETS['double-zero'].indexOf('00'));
    await dealer.does('deal');
    const { id: round } = dealer.state.table.round;

    async function thoseWhoKnow() {
      await cashier.does('staff-guest', { guest: hub.guest('Ada').id });
      const told = {
        projector: dealer.app.projectorView(),
        window: dealer.app.dealerView(),
        questions: await answersAt(dealer, round),
        network: sent.map((spy) => spy.mock.calls),
        otherLaptop: [
          other.app.dealerView(),
          other.app.projectorView(),
          await answersAt(other, round),
        ],
        phones: phones.mock.calls,
        screen: screen.heard,
        cashier: cashier.heard,
      };
      const knowing = Object.entries(told).filter(([, all]) => GIVEAWAY.test(JSON.stringify(all)));
      return [knowing.map(([who]) => who), Object.keys(told)];
    }

    await room.pass(SPIN_MS - 500);
    expect((await thoseWhoKnow())[0]).toEqual(['projector']);
    await room.pass();
    const [knowing, everybody] = await thoseWhoKnow();
    expect(knowing).toEqual(everybody);
  },
);

test('a phone with chips on the spin is sent the same whatever the number', async () => {
  async function sentWhileSpinningTo(pocket) {
    const casino = atRoulette();
    const room = await phonesForChips(casino, 'Cy');
    const bet = { betting: room.room.game.betting, box: null, amount: 25, places: { 17: 25 } };
    await room.tap('Cy', 'bet', bet);
    spinTo(casino, pocket);
    await room.pass(SPIN_MS - 100);
    const told = () => JSON.stringify(room.sent);
    const during = [told(), await room.statement('Cy')];
    await room.pass();
    return { during, after: told() };
  }
  const [won, lost] = [await sentWhileSpinningTo('17'), await sentWhileSpinningTo('2')];
  expect(won.during).toEqual(lost.during);
  expect(won.after).not.toEqual(lost.after);
});

test.each([
  ['single-zero', 37, '26'],
  ['double-zero', 38, '2'],
])(
  'the %s wheel’s number is one throw of crypto.randomInt, as the bets close',
  (wheel, pockets, last) => {
    const casino = new Casino({ world: realWorld }).open({
      guests: ['Ada'],
      roulette: true,
      wheel,
    });
    vi.mocked(randomInt)
      .mockClear()
      .mockImplementationOnce((limit) => limit - 1);
    placeChips(casino.send('change-game', { game: 'roulette' }), 1, { red: 25 });
    expect(randomInt).not.toHaveBeenCalled();
    casino.play('deal hurry');
    expect(vi.mocked(randomInt).mock.calls).toEqual([[pockets]]);
    expect(casino.evening.roulette.spin.pocket).toBe(last);
  },
);
