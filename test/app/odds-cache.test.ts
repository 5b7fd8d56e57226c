import { expect, test, vi } from 'vitest';
import { situationOf } from '../../electron/features/table/views/situation.ts';
import { adviceFor } from '../../electron/games/blackjack/odds/advice.ts';
import { analyserFor } from '../../electron/games/blackjack/odds/analyser.ts';
import { PRESETS } from '../../electron/games/blackjack/rules.ts';
import { anyRules, anySeed, forAll } from '../support/arbitraries.ts';
import { playCarelessly } from '../support/careless-dealer.ts';
import { Casino } from '../support/casino.ts';
import { seededDice } from '../support/dice.ts';
import { midHand } from '../support/mid-hand.ts';
import { sampled } from '../support/samples.ts';
import { adaDealt } from '../support/scenes.ts';

const advice = ({ app }) => [app.dealerView().advice, app.projectorView().advice];

test('each window gets only the advice that the host allows it', async () => {
  const host = await midHand();
  const asked = vi.spyOn(host.oddsService, 'advice');
  expect([advice(host), asked.mock.calls]).toEqual([[null, null], []]);
  await host.send('change-show', { show: { hints: 'dealer' } });
  await expect.poll(() => advice(host)).toEqual([{ hint: 'stand', chances: null }, null]);
  await host.send('change-show', { show: { hints: 'nobody', chances: true } });
  expect(advice(host)).toMatchObject([
    null,
    { hint: null, chances: { bust: expect.closeTo(285 / 309, 10) } },
  ]);
});

test('a command does not wait for the odds, and late ones are not shown', async () => {
  const host = await midHand((casino) => adaDealt(casino, '2S 9H 3D 4C'));
  const [late, fresh] = [Promise.withResolvers(), Promise.withResolvers()];
  const asked = vi.spyOn(host.oddsService, 'advice');
  asked.mockReturnValueOnce(late.promise).mockReturnValueOnce(fresh.promise);
  await host.send('change-show', { show: { hints: 'everyone' } });
  advice(host);
  await expect.poll(() => asked.mock.calls).toHaveLength(1);

  expect((await host.send('hit')).ok).toBe(true);
  advice(host);
  late.resolve({ hint: 'stand', bust: 0, win: 0 });
  await expect.poll(() => asked.mock.calls).toHaveLength(2);
  expect(advice(host)).toEqual([null, null]);
  fresh.resolve({ hint: 'hit', bust: 0, win: 0 });
  await expect.poll(() => advice(host)).toMatchObject([{ hint: 'hit' }, { hint: 'hit' }]);
});

test('of several quick changes of rule, only the last is worked out', async () => {
  const host = await midHand();
  const asked = vi.spyOn(host.oddsService, 'strategy');
  const replies = await Promise.all(
    [8, 4, 1].map((decks) => host.send('house-edge', { rules: { ...PRESETS.classic, decks } })),
  );
  expect(replies.map(({ refusal }) => refusal?.code)).toEqual(['stale', 'stale', undefined]);
  expect(asked.mock.calls).toMatchObject([[{ decks: 1 }]]);
});

const hintAt = (casino) => {
  const hand = situationOf(casino.writer.evening);
  return hand && adviceFor(analyserFor(hand.rules), hand.situation)?.hint;
};

test('a guest who cannot afford the best move is told the next best', () => {
  const dealt = (cards, startingChips) =>
    new Casino()
      .open({ guests: ['Ada'], cards, startingChips })
      .bet(100)
      .play('deal');
  expect([200, 199].map((chips) => hintAt(dealt('8S 6H 8D', chips)))).toEqual(['split', 'stand']);
  expect([190, 101, 100].map((chips) => hintAt(dealt('6S 9H 5D', chips)))).toEqual([
    'double',
    'hit',
    'hit',
  ]);
});

sampled(
  'a hint is always a move that the table takes, and ignores the cards that cannot be seen',
  { small: 3, full: 12 },
  (cases) => {
    let hints = 0;
    forAll(cases, anyRules, anySeed, (rules, seed) => {
      const [casino, dice] = [
        new Casino({ seed }).open({ guests: ['Ada', 'Ben'], rules, startingChips: 130 }),
        seededDice(seed),
      ];
      for (let sent = 0; sent < 150; sent++) {
        const hint = hintAt(playCarelessly(casino, 1, dice));
        if (!hint) continue;
        const evening = casino.writer.evening;
        const { table } = evening;
        const unseen = {
          round: { ...table.round, holeCard: null },
          shoe: { ...table.shoe, stock: [] },
        };
        const blind = { ...evening, table: { ...table, ...unseen } };
        expect(situationOf(blind)).toEqual(situationOf(casino.writer.evening));
        expect(casino.attempt(hint).refusal).toBeUndefined();
        hints++;
      }
    });
    expect(hints).toBeGreaterThan((100 * cases) / 12);
  },
);
