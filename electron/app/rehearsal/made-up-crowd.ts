// The made-up guests' phones. They send what real ones send, a few at a time.
import type { PhoneRequest } from '../../contract/crowd/phone-requests.ts';
import type { PhoneTable } from '../../contract/crowd/phone-views.ts';
import type { Answer } from '../../contract/room-round/requests.ts';
import type { Evening } from '../../core/evening.ts';
import type { World } from '../../core/world.ts';
import { openBetting } from '../../features/phone-bets/bets.ts';
import { roomOf } from '../../features/room-round/room.ts';
import { bettingChips } from '../../features/table/chip-rack.ts';
import { byGuest } from '../../features/table/crowd-play.ts';
import { firstSeatOf } from '../../features/table/own-phone-bets.ts';
import { requireTable, roundInPlay } from '../../features/table/table.ts';
import { totalOf } from '../../games/blackjack/hand.ts';
import { MOVES } from '../../games/blackjack/moves.ts';
import { isAsked } from '../../games/blackjack/room.ts';
import { chipThatFits, withChips, type Limits } from '../../games/roulette/limits.ts';
import { stakedOn, type ChipsByPlace } from '../../games/roulette/payout.ts';
import { isOutside, PLACES } from '../../games/roulette/places.ts';
import type { PhoneHost } from '../phones/phone-host.ts';

/** Most guests play cautiously, and some do anything. */
function someMove<Choice extends Answer>(
  total: number,
  choices: readonly Choice[],
  { randomBelow }: World,
): Choice | 'hit' | 'stand' {
  return (
    (randomBelow(5) === 0 && choices[randomBelow(choices.length)]) ||
    (total + randomBelow(5) < 18 ? 'hit' : 'stand')
  );
}

/** A few bets that a guest with `owned` chips may make, half of them outside. */
export function someLayout(limits: Limits, owned: number, { randomBelow }: World): ChipsByPlace {
  let places: ChipsByPlace = {};
  for (let chips = 1 + randomBelow(4); chips > 0; chips--) {
    const wantsOutside = randomBelow(2) === 0;
    const choices = [...PLACES[limits.wheel]].filter((place) => isOutside(place) === wantsOutside);
    const place = choices[randomBelow(choices.length)] ?? 'red';
    const amount = chipThatFits(limits, places, place, limits.minBet * (1 + randomBelow(2)), owned);
    if (typeof amount === 'number') places = withChips(places, place, amount);
  }
  return places;
}

function tapFor(
  evening: Evening,
  shown: PhoneTable,
  guest: string,
  world: World,
): PhoneRequest | null {
  const { guests, settings, show } = evening;
  const table = requireTable(evening);
  const room = roomOf(table, roundInPlay(table));
  if (room) {
    const stake = byGuest(room.played.stakes, guests).get(guest);
    if (!stake || !isAsked(room, room.wayOf(stake))) return null;
    const { awaits } = room.wayOf(stake).round;
    const answer =
      awaits.kind === 'move'
        ? someMove(totalOf(awaits.hand.cards).best, MOVES, world)
        : world.randomBelow(4)
          ? 'decline'
          : 'insure';
    return { type: 'answer', step: room.step, answer };
  }
  if (shown.vote) {
    const total =
      shown.boxes.flatMap(({ hands }) => hands).find(({ toPlay }) => toPlay)?.total ?? 0;
    return {
      type: 'vote',
      table: shown.number,
      key: shown.vote.key,
      move: someMove(total, shown.vote.moves, world),
    };
  }
  const betting = ['betting', 'results'].includes(shown.phase) && openBetting(table);
  if (!betting || byGuest(table.crowd.bets, guests).has(guest) || firstSeatOf(table, guests, guest))
    return null;
  if (table.crowd.game === 'roulette') {
    const places = someLayout(settings, guests.get(guest).balances.purse, world);
    return { type: 'bet', betting, box: null, amount: stakedOn(places), places };
  }
  const chips = bettingChips(settings, show.chips);
  const box = table.crowd.game === 'boxes' ? 1 + world.randomBelow(shown.boxes.length) : null;
  return {
    type: 'bet',
    betting,
    box,
    amount: chips[world.randomBelow(chips.length - 1)]?.value ?? settings.minBet,
  };
}

export function playAlong(
  host: PhoneHost,
  evening: Evening,
  shown: PhoneTable,
  codes: readonly string[],
  world: World,
): Promise<unknown> {
  const taps = codes
    .filter(() => world.randomBelow(4) === 0)
    .flatMap((code) => {
      const tap = tapFor(evening, shown, evening.crowd.codes.get(code) ?? '', world);
      return (tap ? [tap, null] : []).map((request) => ({
        connection: code,
        address: null,
        code,
        request,
      }));
    });
  return host.hearPhones(taps);
}
