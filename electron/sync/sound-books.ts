// What has come from another laptop's file is kept only if its books add up and its round can go on.
import { figure } from '../contract/figures.ts';
import { MOST_GUESTS } from '../contract/limits.ts';
import { Refused } from '../contract/refusal.ts';
import type { Books } from '../core/books.ts';
import { unsoundFile } from '../core/received-rows.ts';
import { isCountable } from '../core/solvency.ts';
import { FEATURES } from '../evening/features.ts';
import { checkBooks } from '../features/history/check-books.ts';
import { replayRound, unlessIllegal } from '../features/table/dealt-round.ts';
import { stakesAt, stakesOn, type Table } from '../features/table/table.ts';
import { playRoom } from '../games/blackjack/room.ts';
import { isOver } from '../games/blackjack/round.ts';
import { stakePricer } from '../features/table/index.ts';
import { PLACES } from '../games/roulette/places.ts';
import type { Pocket, Wheel } from '../games/roulette/wheel.ts';
import type { CrowdStake } from '../features/table/crowd-play.ts';
import { isFinished, stakedOn, type Spin } from '../games/roulette/payout.ts';

/** Whether the spin can be paid: its wheel has the number that was drawn, and every place with chips on it. */
const isOnWheel = (
  spin: Spin,
  landing: Pocket | undefined,
  stakes: readonly CrowdStake[],
): boolean =>
  stakes.every(({ places = {} }) => isFinished({ ...spin, pocket: landing ?? '0' }, places));

/** Whether the dealer could carry on from this table as it stands. */
function isPlayable({ round, seats, final, stacks, crowd }: Table, wheel: Wheel): boolean {
  const finalists = seats.filter(
    ({ guest, box }, at) => (stacks.has(guest) || final?.earlier) && box === at + 1,
  );
  if (
    final &&
    [finalists, ...final.stacks].some(({ length }) => length !== seats.length || length < 2)
  )
    return false;
  const bets = [
    ...seats.filter(({ bet }) => bet > 0).map(({ bet, places }) => ({ amount: bet, places })),
    ...crowd.bets,
  ];
  const isRoulette = crowd.game === 'roulette';
  const isLaidOut = ({ amount, places = {} }: (typeof bets)[number]): boolean =>
    stakedOn(places) === amount && Object.keys(places).every((place) => PLACES[wheel].has(place));
  if (isRoulette && !bets.every(isLaidOut)) return false;
  if (!round) return true;
  const stakes = crowd.round?.id === round.id ? crowd.round.stakes : [];
  const priceOf = stakePricer(round, stakes);
  if (stakes.some((stake) => priceOf(stake).staked !== stake.staked)) return false;
  if (round.spin)
    return (
      isRoulette &&
      (stakes.length === 0 || crowd.round?.isSpin === true) &&
      isOnWheel(round.spin, round.landing, stakes) &&
      round.real === (round.landing === undefined) &&
      (round.spin.pocket === null) === (round.results === null)
    );
  if (round.isRoom)
    return (
      crowd.game === 'room-round' &&
      stakes.length > 0 &&
      (playRoom(round.rules, stakes, round.inputs).awaits === 'nothing') ===
        (round.results !== null)
    );
  const played = replayRound(round);
  const { kind } = played.awaits;
  return (
    (round.real ? kind !== 'hole-card' : ['insurance', 'move', 'nothing'].includes(kind)) &&
    isOver(played) === (round.results !== null) &&
    (played.holeCardDown && !round.real) === (round.holeCard !== null) &&
    round.final === (final?.id ?? null) &&
    seats.flatMap(stakesAt).every(({ bet }) => bet === 0) &&
    (round.results !== null ||
      round.bets.every(({ box }) => seats.some((seat) => seat.box === box)))
  );
}

/** Refuses an evening that has just been stored, unless it is fit to be played on. */
export function requireSoundBooks(books: Books): void {
  const { evening } = books;
  if (evening.guests.size > MOST_GUESTS) {
    throw new Refused('over-the-limit', `That would make more than ${figure(MOST_GUESTS)} guests.`);
  }
  if (!evening.guests.all().every(({ balances }) => isCountable(balances))) {
    throw unsoundFile('It has more chips than can be counted.');
  }
  const { table } = evening;
  const unplayable = unsoundFile('Its round cannot be played on.');
  // Checking the books counts the stakes on the felt, which takes a legal round.
  if (!unlessIllegal(() => stakesOn(table))) throw unplayable;
  const { differences } = checkBooks(books, FEATURES);
  if (differences.length > 0) throw unsoundFile(differences.at(-1) ?? '');
  if (table && !unlessIllegal(() => isPlayable(table, evening.settings.wheel))) throw unplayable;
}
