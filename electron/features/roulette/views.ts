import { BOX_NUMBERS } from '../../contract/limits.ts';
import type {
  OwnSpin,
  PhoneRoulette,
  RoomBets,
  RouletteControls,
  RouletteRules,
  RouletteView,
  SpinBox,
  SpinResults,
} from '../../contract/roulette/views.ts';
import type { Settings } from '../../contract/settings.ts';
import type { FeltView } from '../../contract/table/felt-view.ts';
import type { Evening } from '../../core/evening.ts';
import { pick } from '../../core/pick.ts';
import {
  pricedBets,
  stakedOn,
  type ChipsByPlace,
  type PricedBet,
  type Spin,
} from '../../games/roulette/payout.ts';
import {
  bettingChips,
  firstSeatOf,
  latestDeal,
  seatAt,
  tooMuchObjection,
  type CrowdStake,
  type DealtRound,
  type Play,
  type Table,
} from '../table/index.ts';
import { ownedAt, placesAt, repeatableBets } from './bets.ts';

const WINNERS = 3;

export const rouletteRules = (settings: Settings): RouletteRules =>
  pick(settings, 'wheel', 'halfBack', 'minBet', 'maxBet', 'limitsEachBet');

const stakesIn = ({ crowd }: Table, dealt: DealtRound | null): readonly CrowdStake[] =>
  dealt?.spin && crowd.round?.id === dealt.id ? crowd.round.stakes : [];

/** The table's own view knows a spin only as a round with no cards. */
export const feltPhase = ({ round }: Table): FeltView['phase'] =>
  !round ? 'betting' : round.results ? 'results' : 'playing';

/** `dealt` is the spin to show. A phone keeps the last result until the next spin, however soon the dealer sweeps it away. */
export function phoneRoulette({ table, settings }: Play, dealt = latestDeal(table)): PhoneRoulette {
  return {
    number: dealt?.number ?? table.roundsDealt + 1,
    phase: !dealt ? 'betting' : dealt.results ? 'results' : 'spinning',
    rules: rouletteRules(settings),
    pocket: dealt?.spin?.pocket ?? null,
    lastPockets: table.lastPockets,
  };
}

function addUp(bets: readonly { readonly places?: ChipsByPlace }[]): RoomBets {
  const places: Record<string, number> = {};
  for (const bet of bets)
    for (const place in bet.places) places[place] = (places[place] ?? 0) + (bet.places[place] ?? 0);
  return { players: bets.length, staked: stakedOn(places), places };
}

const betsIn = (spin: Spin, stakes: readonly CrowdStake[]): PricedBet[] =>
  stakes.flatMap(({ places }) => pricedBets(spin, places));

const netOf = (bets: readonly { readonly net: number }[]): number =>
  bets.reduce((sum, { net }) => sum + net, 0);

function resultsOf({ guests }: Play, spin: Spin, stakes: readonly CrowdStake[]): SpinResults {
  const winning = [...Map.groupBy(stakes, ({ guest }) => guests.idOf(guest))]
    .map(([guest, own]) => ({ guest, own, net: netOf(own) }))
    .filter(({ net }) => net > 0)
    .sort((a, b) => b.net - a.net);
  return {
    won: winning.length,
    net: netOf(stakes),
    winners: winning.slice(0, WINNERS).map(({ guest, own, net }) => ({
      name: guests.nameOnProjector(guests.get(guest)),
      net,
      on: betsIn(spin, own).reduce((best, bet) => (bet.net > best.net ? bet : best)).on,
    })),
  };
}

function spinBox({ table, guests }: Play, stakes: readonly CrowdStake[], number: number): SpinBox {
  const seat = seatAt(table, number);
  if (!seat) return { number, name: null, places: {}, net: null };
  const guest = guests.get(seat.guest);
  // A merge can give a guest two stakes in one spin.
  const own =
    firstSeatOf(table, guests, guest.id) === seat
      ? stakes.filter((each) => guests.idOf(each.guest) === guest.id)
      : [];
  return {
    number,
    name: guests.nameOnProjector(guest),
    places: table.round ? addUp(own).places : placesAt(seat),
    net: own.length > 0 && table.round?.results ? netOf(own) : null,
  };
}

export function rouletteView(play: Play): RouletteView {
  const { table, settings } = play;
  const { round, crowd } = table;
  const stakes = stakesIn(table, round);
  return {
    ...phoneRoulette(play, round),
    isRealWheel: round?.real ?? settings.realWheel,
    played: addUp(stakes),
    next: addUp([...crowd.bets, ...table.seats.filter(({ bet }) => bet > 0)]),
    boxes: BOX_NUMBERS.map((number) => spinBox(play, stakes, number)),
    results: (round?.spin && round.results && resultsOf(play, round.spin, stakes)) || null,
    wasVoid: !round && crowd.round?.status === 'void',
  };
}

export function rouletteControls(play: Play): RouletteControls {
  const { table, settings } = play;
  const repeatable = table.round && !table.round.results ? [] : repeatableBets(play);
  return {
    spin: rouletteView(play),
    chips: bettingChips(settings, play.chips),
    boxes: BOX_NUMBERS.map((number) => {
      const seat = seatAt(table, number);
      return seat
        ? {
            places: placesAt(seat),
            owned: ownedAt(play, seat),
            barred: tooMuchObjection(play, seat, seat.bet || 1)?.brief ?? null,
          }
        : null;
    }),
    sameBets: {
      boxes: repeatable.length,
      chips: repeatable.reduce((sum, { places }) => sum + stakedOn(places), 0),
    },
    ...pick(table.crowd, 'dealsItself', 'isHeld'),
  };
}

/** Views are made a few phones at a time, so the stakes are not sorted by guest again for each few. */
const known = new WeakMap<object, { revision: number; byGuest: Map<string, CrowdStake[]> }>();

/** Gives a function that finds one guest's bets on the latest spin. A merge can give a guest two stakes in it. */
export function ownSpins({ table, guests }: Evening): (guest: string) => OwnSpin | null {
  const dealt = table && latestDeal(table);
  if (!table || !dealt?.spin) return () => null;
  const { spin, number } = dealt;
  const stakes = stakesIn(table, dealt);
  const cached = known.get(stakes);
  const byGuest =
    cached?.revision === guests.revision
      ? cached.byGuest
      : Map.groupBy(stakes, ({ guest }) => guests.idOf(guest));
  known.set(stakes, { revision: guests.revision, byGuest });

  return (guest) => {
    const bets = betsIn(spin, byGuest.get(guest) ?? []);
    if (bets.length === 0) return null;
    return spin.pocket === null
      ? { round: number, bets: bets.map((bet) => ({ ...bet, net: null })), pocket: null, net: null }
      : { round: number, bets, pocket: spin.pocket, net: netOf(bets) };
  };
}
