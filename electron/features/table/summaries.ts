import { z } from 'zod';
import { anyCard, boxNumber } from '../../contract/fields.ts';
import { figure } from '../../contract/figures.ts';
import { cardWords } from '../../contract/table/card-words.ts';
import { schemaOfKinds, type OneOf } from '../../core/kinds.ts';
import { defineSummary, summaryText, wordsAmong, type Names } from '../../core/summary.ts';
import { placeSchema, pocketSchema } from '../../contract/roulette/requests.ts';
import { placeWords } from '../../contract/roulette/words.ts';

const [box, guest, count] = [boxNumber, z.uuid(), z.int()];

const seated = { box, guest };

/** "Box 3: Ada". */
const seatWords = (summary: { box: number }, { name }: Names): string =>
  `Box ${summary.box}: ${name}`;

/** What Undo can take back. */
export const TABLE_ACTIONS = {
  seat: defineSummary(
    { seats: z.array(z.object(seated)).readonly() },
    ({ seats }, { distinctName }) =>
      seats.map((seat) => `Box ${seat.box}: ${distinctName(seat.guest)} sat down`).join('. '),
  ),
  'move-seat': defineSummary(
    { ...seated, to: box },
    (move, names) => `${seatWords(move, names)} moved to box ${move.to}`,
  ),
  unseat: defineSummary(seated, (seat, names) => `${seatWords(seat, names)} left`),
  bet: defineSummary(
    { ...seated, amount: count },
    (bet, names) =>
      seatWords(bet, names) +
      (bet.amount > 0 ? ` bet ${figure(bet.amount)}` : '’s bet was cleared'),
  ),
  back: defineSummary(
    { ...seated, amount: count },
    (bet, names) =>
      seatWords(bet, names) +
      (bet.amount > 0 ? ` bet ${figure(bet.amount)} behind` : '’s bet behind was cleared'),
  ),
  'place-chip': defineSummary(
    { ...seated, amount: count, on: placeSchema },
    (bet, names) => `${seatWords(bet, names)} bet ${figure(bet.amount)} on ${placeWords(bet.on)}`,
  ),
  pocket: defineSummary({ pocket: pocketSchema }, ({ pocket }) => `The ball landed on ${pocket}`),
  'same-bets': defineSummary({}, () => 'Same bets'),
  'clear-bets': defineSummary({}, () => 'All bets cleared'),
  'clear-cards': defineSummary({}, () => 'Cards cleared'),
  deal: defineSummary({ round: count }, ({ round }) => `Round ${round} dealt`),
  card: defineSummary(
    { box: box.nullable(), card: anyCard },
    (keyed) => `${keyed.box ? `Box ${keyed.box}` : 'Dealer'}: the ${cardWords(keyed.card)}`,
  ),
  'room-card': defineSummary({ card: anyCard }, ({ card }) => `Everybody: the ${cardWords(card)}`),
  peek: defineSummary(
    { blackjack: z.boolean() },
    ({ blackjack }) => `The dealer saw ${blackjack ? 'a' : 'no'} blackjack`,
  ),
  insure: defineSummary(
    { ...seated, amount: count },
    (bet, names) => `${seatWords(bet, names)} insured for ${figure(bet.amount)}`,
  ),
  'decline-insurance': defineSummary(
    seated,
    (seat, names) => `${seatWords(seat, names)} took no insurance`,
  ),
  'even-money': defineSummary(seated, (seat, names) => `${seatWords(seat, names)} took even money`),
  'close-insurance': defineSummary({}, () => 'No more insurance'),
  hit: defineSummary(
    { ...seated, total: count },
    (hand, names) => `${seatWords(hand, names)} hit on ${hand.total}`,
  ),
  stand: defineSummary(
    { ...seated, total: count },
    (hand, names) => `${seatWords(hand, names)} stood on ${hand.total}`,
  ),
  double: defineSummary(
    { ...seated, amount: count },
    (bet, names) => `${seatWords(bet, names)} doubled for ${figure(bet.amount)}`,
  ),
  split: defineSummary(seated, (seat, names) => `${seatWords(seat, names)} split`),
  surrender: defineSummary(
    { ...seated, total: count },
    (hand, names) => `${seatWords(hand, names)} surrendered`,
  ),
  'void-round': defineSummary({ round: count }, ({ round }) => `Round ${round} voided`),
};

export type TableAction = OneOf<typeof TABLE_ACTIONS>;

export const TABLE_SUMMARIES = {
  ...TABLE_ACTIONS,
  undo: defineSummary(
    { of: summaryText.or(schemaOfKinds(TABLE_ACTIONS)) },
    ({ of }, names) => `Undone: ${wordsAmong(TABLE_ACTIONS, of, names)}`,
  ),
  burn: defineSummary({}, () => 'A card was burnt'),
  'ran-out': defineSummary(
    { round: count },
    ({ round }) => `The cards ran out, so round ${round} is void`,
  ),
};

declare module '../../core/summary.ts' {
  interface SummariesByFeature {
    table: typeof TABLE_SUMMARIES;
  }
}
