// A phone's stake on the coming round. It is no step of the dealer's, so Undo and the turn know nothing of it.
import type { PhoneRefusal } from '../../contract/crowd/phone-requests.ts';
import type { OwnView } from '../../contract/crowd/phone-views.ts';
import { MOST_CHIPS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import { isMain, type Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import { isOverdrawn, type Guest } from '../../core/guests/guest.ts';
import { chipsOwned } from '../../core/ledger.ts';
import { isLetIn } from '../crowd/index.ts';
import {
  boxesPlayingNext,
  byGuest,
  firstSeatOf,
  latestDeal,
  NO_CROWD,
  playOnShow,
  requireTable,
  roundInPlay,
  seatAt,
  seatsElsewhere,
  stakesAt,
  type CrowdBet,
  type Table,
} from '../table/index.ts';
import { betsFoul } from '../../games/roulette/limits.ts';
import { stakedOn, type ChipsByPlace } from '../../games/roulette/payout.ts';

/** Whether this laptop's table is the one at which phones play for chips just now. */
export const takesPhonesChips = (evening: Evening): boolean =>
  evening.open &&
  evening.crowd.mode === 'chips' &&
  isMain(evening) &&
  !evening.live?.restored &&
  evening.table?.final === null;

/** The name of the coming round, while bets on it can be made or changed. */
export const openBetting = (table: Table | null): string | null =>
  table && !roundInPlay(table) && !table.redeal ? table.crowd.betting : null;

/** Why a guest cannot stake chips from a phone, wherever on the table it is. */
export function barOf(guest: Guest, elsewhere: ReadonlyMap<string, string>): OwnView['bar'] {
  if (guest.presence === 'cashed-out') return 'cashed-out';
  if (isOverdrawn(guest)) return 'overdrawn';
  return elsewhere.has(guest.id) ? 'at-another-table' : null;
}

const isSameLayout = (a: ChipsByPlace = {}, b: ChipsByPlace = {}): boolean =>
  Object.keys({ ...a, ...b }).every((place) => a[place] === b[place]);

/** Whether this very stake is on already, in the coming round or in the one that has been dealt since. */
export function isStakeOn(
  { table, guests }: Evening,
  betting: string,
  { guest, box, amount, places }: CrowdBet,
): boolean {
  const { round, bets } = table?.crowd ?? NO_CROWD;
  if (round?.betting === betting && round.status !== 'void') {
    const stake = byGuest(round.stakes, guests).get(guest);
    if (stake)
      return (
        stake.bet === amount && (stake.box ?? null) === box && isSameLayout(stake.places, places)
      );
    // The deal made a seated guest's own bet the box's.
    const dealt = table && latestDeal(table);
    const own = dealt?.id === round.id ? dealt.bets.find((bet) => bet.box === box) : undefined;
    return own?.amount === amount && guests.idOf(own.guest) === guest;
  }
  const bet = byGuest(bets, guests).get(guest);
  return (
    betting === table?.crowd.betting &&
    (bet
      ? bet.amount === amount && bet.box === box && isSameLayout(bet.places, places)
      : amount === 0)
  );
}

/** Gives a function that says why a bet cannot be taken, so that a whole room's are checked against one table. */
export function betChecker(
  evening: Evening,
  betting: string,
): (bet: CrowdBet) => PhoneRefusal | null {
  const { table, guests, settings } = evening;
  if (!table || !takesPhonesChips(evening) || betting !== table.crowd.betting || roundInPlay(table))
    return () => 'too-late';
  if (table.redeal) return () => 'locked';
  const playing = boxesPlayingNext(playOnShow(evening));
  const elsewhere = seatsElsewhere(evening, true);
  const down = byGuest(table.crowd.bets, guests);

  return ({ guest: guestId, box, amount, places }) => {
    if (amount === 0) return null;
    const guest = guests.get(guestId);
    const bar = isLetIn(guests, guest) ? barOf(guest, elsewhere) : 'not-let-in';
    if (bar) return bar;
    const { game } = table.crowd;
    if ((box === null) === (game === 'boxes') || !places === (game === 'roulette'))
      return 'too-late';

    const seat = box === null ? firstSeatOf(table, guests, guest.id) : seatAt(table, box);
    const isOwnHand = box === null || (seat && guests.idOf(seat.guest) === guest.id);
    if (!isOwnHand && !playing.has(box)) return 'box-not-playing';
    if (
      seat &&
      stakesAt(seat).some((stake) => stake.bet > 0 && guests.idOf(stake.guest) === guest.id)
    )
      return 'with-dealer';

    const owned = chipsOwned(guest.balances);
    if (amount > guest.balances.purse + (down.get(guest.id)?.amount ?? 0)) return 'too-few-chips';
    if (places && (stakedOn(places) !== amount || betsFoul(settings, places, owned)))
      return 'outside-limits';
    const isTooLittle = amount < settings.minBet && !(isOwnHand && amount === owned);
    return isTooLittle || amount > settings.maxBet || owned > MOST_CHIPS ? 'outside-limits' : null;
  };
}

/** The chips move when the crowd is brought up to date, as they do after every command. */
export const takeStakes: Decider<'stake'> = (evening, { betting, bets }) => {
  const { guests } = evening;
  const table = requireTable(evening);
  const refusal = bets.map(betChecker(evening, betting)).find(Boolean);
  if (refusal) throw new Refused('wrong-moment', `A phone’s bet was not taken: ${refusal}.`);

  const latest = new Map(bets.map((bet) => [guests.idOf(bet.guest), bet]));
  const isOthers = ({ guest }: { guest: string }): boolean => !latest.has(guests.idOf(guest));
  const placed = [...latest].flatMap(([guest, bet]) => (bet.amount > 0 ? { ...bet, guest } : []));
  const { crowd } = table;
  return {
    table: {
      ...table,
      crowd: {
        ...crowd,
        bets: [...crowd.bets.filter(isOthers), ...placed],
        returned: crowd.returned.filter(isOthers),
      },
    },
  };
};

export const HAS_A_BET = 'has a bet down';
