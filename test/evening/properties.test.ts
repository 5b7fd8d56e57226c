import { expect } from 'vitest';
import { dealerView } from '../../electron/evening/views/dealer-view.ts';
import { projectorView } from '../../electron/evening/views/projector-view.ts';
import { EveningWriter } from '../../electron/evening/writer.ts';
import { replayRound } from '../../electron/features/table/dealt-round.ts';
import { faceUpCards } from '../../electron/games/blackjack/felt.ts';
import { shuffle } from '../../electron/games/blackjack/shoe.ts';
import { anyRules, anySeed, forAll } from '../support/arbitraries.ts';
import { nextCommand } from '../support/careless-dealer.ts';
import { Casino } from '../support/casino.ts';
import { seededDice } from '../support/dice.ts';
import { sampled } from '../support/samples.ts';

/** These follow one shoe's cards and one book's chips. The simulated evenings have the rest. */
const keepsTheShoe = (type, fields) => type !== 'start-final' && !fields?.settings?.realCards;

/** Plays careless evenings under random rules, calling `check` after every command. */
function afterEveryCommand(evenings, check) {
  const phases = new Set();
  forAll(evenings, anyRules, anySeed, (rules, seed) => {
    const dice = seededDice(seed);
    const casino = new Casino({ seed }).open({
      guests: ['Ada', 'Ben', 'Cy', 'Di'],
      rules: { ...rules, decks: 1 },
      startingChips: 400,
      cutCard: 90,
      behind: true,
    });
    for (let sent = 0; sent < 250; sent++) {
      const before = casino.stored;
      const [type, fields] = nextCommand(
        casino.evening,
        casino.standings.map(({ id }) => id),
        dice,
      );
      const { ok } = keepsTheShoe(type, fields) ? casino.attempt(type, fields) : { ok: false };
      phases.add(casino.felt.phase);
      check({ casino, before, after: casino.stored, type, ok, dice });
    }
  });
  expect(phases.size).toBe(4);
}

function cardsOnTable({ table: { round } }) {
  return round
    ? [...faceUpCards(replayRound(round)), ...(round.holeCard ? [round.holeCard] : [])]
    : [];
}

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const secretless = (view) =>
  JSON.parse(
    JSON.stringify(view, (key, value) =>
      ['events', 'called', 'beats', 'fresh'].includes(key) ? [] : value,
    ),
  );

/** The ledger sums to zero, explains every balance, and leaves nobody below nothing. */
function ledgerExplainsEveryBalance({ casino, after }) {
  const entries = casino.database
    .prepare(
      `SELECT *, coalesce(merged_into, guest_id) AS holder FROM ledger JOIN guests ON guests.id = guest_id`,
    )
    .all();
  for (const { id, balances } of after.guests.all()) {
    const own = entries.filter((entry) => entry.holder === id);
    for (const [account, balance] of Object.entries(balances)) {
      const flow = (side) =>
        sum(own.filter((entry) => entry[side] === account).map(({ amount }) => amount));
      expect(flow('to_account') - flow('from_account')).toBe(balance);
    }
    expect(sum(Object.values(balances))).toBe(0);
    expect(Math.min(balances.purse, balances.felt)).toBeGreaterThanOrEqual(0);
  }
}

/** The chips on the felt, and each guest’s winnings, are what the hands say they are. */
function chipsFollowTheHands({ casino, after }) {
  const { phase, boxes } = casino.felt;
  const won = casino.database
    .prepare(
      'SELECT total(net) FROM results JOIN guests ON id = guest_id WHERE coalesce(merged_into, id) = ?',
    )
    .pluck();
  for (const row of casino.standings) {
    const stakes = boxes
      .filter(({ guest }) => guest?.id === row.id && phase !== 'results')
      .map(({ bet, hands, insurance }) =>
        hands.length
          ? sum(hands.map((hand) => hand.bet + hand.extra)) + (insurance?.amount ?? 0)
          : bet,
      );
    const behind = phase === 'results' ? [] : boxes.flatMap(({ backers }) => backers);
    const backing = behind
      .filter(({ id }) => after.guests.idOf(id) === row.id)
      .map(({ staked }) => staked);
    expect(after.guests.get(row.id).balances.felt).toBe(sum([...stakes, ...backing]));
    expect(row.blackjackNet).toBe(won.get(row.id));
    expect(
      row.startingChips +
        row.topUps +
        row.adjustments +
        row.blackjackNet +
        row.chipsIn -
        row.chipsOut,
    ).toBe(row.finalChips);
  }
}

/** No card is doubled, and none leaves shoe and table but by a burn or with a finished round. */
function everyCardIsAccountedFor({ casino, after, before, type, ok }) {
  const about = [...after.table.shoe.stock, ...cardsOnTable(after)];
  const copies = Map.groupBy(about, (card) => card);
  expect(Math.max(0, ...[...copies.values()].map(({ length }) => length))).toBeLessThanOrEqual(
    after.table.shoe.decks,
  );

  if (ok && casino.felt.events.some((event) => ['shuffled', 'ran-out'].includes(event))) return;
  // A round's cards go to the discards, or come back from them, all together.
  const [was, now] = [before, after].map(({ table }) => table.round?.id);
  const dealing = ok && type === 'deal';
  const takenBack = ok && type === 'undo' && was && !now;
  const counted = (state, onTable) => [
    ...(onTable ? cardsOnTable(state) : []),
    ...state.table.shoe.stock,
  ];
  const burnt = ok && type === 'burn' ? [before.table.shoe.stock[0]] : [];
  expect([...counted(after, was === now || dealing), ...burnt].sort()).toEqual(
    counted(before, was === now || takenBack).sort(),
  );
}

/** Neither window changes when the hole card and the cards to come do. */
function hiddenCardsStayHidden({ casino, after, dice }) {
  const { table } = after;
  const { shoe } = table;
  const hidden = shuffle(
    [...shoe.stock, ...(table.round?.holeCard ? [table.round.holeCard] : [])],
    dice,
  );
  const holeCard = table.round?.holeCard && hidden.pop();
  const swapped = (it) =>
    holeCard && it.round?.holeCard ? { ...it, round: { ...it.round, holeCard } } : it;
  const undoSteps = table.undoSteps.map((step) => ({ ...step, before: swapped(step.before) }));
  const other = {
    ...after,
    table: { ...swapped(table), undoSteps, shoe: { ...shoe, stock: hidden } },
  };
  const twin = new EveningWriter({ ...casino.store, load: () => other }, casino.world);

  expect(secretless(dealerView(twin))).toEqual(secretless(casino.dealerView));
  expect(secretless(projectorView(twin))).toEqual(secretless(casino.projectorView));
}

function refusalChangesNothing({ before, after, ok }) {
  const whole = (evening) => ({ ...evening, guests: evening.guests.all() });
  if (!ok) expect(whole(after)).toEqual(whole(before));
}

/** Chips that are out are still the guest's in the room's eyes, until a podium has counted them as lost. */
function leadersTopTheStandings({ casino }) {
  const { leaders = [] } = casino.projectorView;
  const { plan, hasFinal, felt } = casino.evening;
  if (hasFinal || felt.final) return;
  const away =
    casino.ask('prizes').podiums.guests.revealed === null ? casino.ask('chips-away') : [];
  const scoreOf = (guest) =>
    (plan.rankBy === 'gain' ? guest.netGain : guest.finalChips) +
    (away.find(({ id }) => id === guest.id)?.away ?? 0);
  const ranked = casino.standings.filter(({ rank }) => rank);
  for (const { id, rank } of leaders) {
    const own = scoreOf(ranked.find((guest) => guest.id === id));
    expect(rank).toBe(1 + ranked.filter((guest) => scoreOf(guest) > own).length);
  }
}

sampled(
  'the books, the shoe and both windows are sound after every command of a careless evening',
  { small: 3, full: 20 },
  (cases) => {
    afterEveryCommand(cases, (step) => {
      ledgerExplainsEveryBalance(step);
      chipsFollowTheHands(step);
      everyCardIsAccountedFor(step);
      hiddenCardsStayHidden(step);
      refusalChangesNothing(step);
      leadersTopTheStandings(step);
    });
  },
);
