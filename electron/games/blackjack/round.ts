import {
  mayTakeEvenMoney,
  mostInsurance,
  openBox,
  owesInsuranceAnswer,
  shareOfDouble,
  type Box,
  type OpeningBet,
} from './box.ts';
import type { Card } from './card.ts';
import type { Felt } from './felt.ts';
import type { Hand, Stake } from './hand.ts';
import { moveFoul, type Move, type MoveFoul } from './moves.ts';
import { awaitedBy, type NextNeed, type Turn } from './order-of-play.ts';
import type { Rules } from './rules.ts';

/** A pure state machine: cards, like decisions, are fed in from outside. */
export interface Round extends Felt {
  readonly awaits: NextNeed;
}

export type InsuranceAnswer = number | 'even-money' | 'decline';

/** `following` names the backers who could afford to go along with the move. */
export type MoveInput =
  | { readonly kind: Exclude<Move, 'double' | 'split'> }
  | { readonly kind: 'split'; readonly following?: readonly string[] }
  | { readonly kind: 'double'; readonly extra: number; readonly following?: readonly string[] };

export type Input =
  /** A card goes face up to whoever is waiting for one. The hole card is turned over this way too. */
  | { readonly kind: 'card'; readonly card: Card }
  | { readonly kind: 'hole-card' }
  | { readonly kind: 'insurance'; readonly box: number; readonly answer: InsuranceAnswer }
  | { readonly kind: 'peek'; readonly blackjack: boolean }
  | MoveInput;

export type Foul =
  | MoveFoul
  | 'out-of-turn'
  | 'double-amount'
  | 'insurance-closed'
  | 'insurance-not-asked'
  | 'insurance-amount'
  | 'no-even-money'
  | 'even-money-needs-blackjack';

export class IllegalPlay extends Error {
  readonly foul: Foul;

  constructor(foul: Foul) {
    super(`Illegal play: ${foul}`);
    this.foul = foul;
  }
}

const isFromOneTo = (most: number, amount: number): boolean =>
  Number.isInteger(amount) && amount >= 1 && amount <= most;

function goOn(felt: Felt): Round {
  const { rules, boxes, dealer, holeCardDown, peeked } = felt;
  return { rules, boxes, dealer, holeCardDown, peeked, awaits: awaitedBy(felt) };
}

const withBox = (felt: Felt, old: Box, box: Box): Felt => ({
  ...felt,
  boxes: felt.boxes.map((each) => (each === old ? box : each)),
});

const withHands = (felt: Felt, { box, hand }: Turn, ...hands: Hand[]): Felt =>
  withBox(felt, box, { ...box, hands: box.hands.toSpliced(box.hands.indexOf(hand), 1, ...hands) });

function receive(round: Round, card: Card): Felt {
  const { awaits } = round;
  if (awaits.kind === 'guest-card') {
    return withHands(round, awaits, { ...awaits.hand, cards: [...awaits.hand.cards, card] });
  }
  if (awaits.kind !== 'dealer-card') throw new IllegalPlay('out-of-turn');
  return { ...round, dealer: [...round.dealer, card], holeCardDown: false };
}

function insure(round: Round, number: number, answer: InsuranceAnswer): Felt {
  if (round.awaits.kind !== 'insurance') throw new IllegalPlay('insurance-closed');
  const box = round.boxes.find((each) => each.number === number);
  if (!box || !owesInsuranceAnswer(box, round.rules)) throw new IllegalPlay('insurance-not-asked');

  if (answer === 'decline') return withBox(round, box, { ...box, insurance: 0 });
  if (answer === 'even-money') {
    if (!mayTakeEvenMoney(box, round.rules)) {
      throw new IllegalPlay(round.rules.evenMoney ? 'even-money-needs-blackjack' : 'no-even-money');
    }
    const hands = box.hands.map((hand): Hand => ({ ...hand, closedBy: 'even-money' }));
    return withBox(round, box, { ...box, hands, insurance: 0 });
  }
  if (!isFromOneTo(mostInsurance(box), answer)) throw new IllegalPlay('insurance-amount');
  return withBox(round, box, { ...box, insurance: answer });
}

function decide(round: Round, move: MoveInput): Round {
  const { awaits: turn } = round;
  if (turn.kind !== 'move') throw new IllegalPlay('out-of-turn');
  const { box, hand } = turn;
  const foul = moveFoul(move.kind, hand, box, round.rules);
  if (foul) throw new IllegalPlay(foul);

  const goesAlong = ({ guest }: Stake): boolean =>
    guest === box.guest || ('following' in move && move.following?.includes(guest) === true);

  switch (move.kind) {
    case 'hit':
      // A hit is the one move that leaves no mark on the felt, so its wait is set here.
      return { ...round, awaits: { kind: 'guest-card', box, hand } };
    case 'stand':
    case 'surrender':
      return goOn(withHands(round, turn, { ...hand, closedBy: move.kind }));
    case 'double': {
      const { extra } = move;
      if (!isFromOneTo(box.openingBet, extra)) throw new IllegalPlay('double-amount');
      const stakes = hand.stakes.map((stake) =>
        goesAlong(stake) ? { ...stake, extra: shareOfDouble(box, stake.bet, extra) } : stake,
      );
      return goOn(withHands(round, turn, { ...hand, stakes, closedBy: 'double' }));
    }
    case 'split': {
      const halves = hand.cards.map((card, half): Hand => ({
        ...hand,
        cards: [card],
        stakes: half === 0 ? hand.stakes : hand.stakes.filter(goesAlong),
        fromSplit: true,
      }));
      return goOn(withHands(round, turn, ...halves));
    }
  }
}

/** The boxes are dealt and played in the order given. */
export const openRound = (rules: Rules, bets: readonly OpeningBet[]): Round =>
  goOn({ rules, boxes: bets.map(openBox), dealer: [], holeCardDown: false, peeked: null });

/** The round after one more input. Throws {@link IllegalPlay} for one that the rules refuse. */
export function advance(round: Round, input: Input): Round {
  switch (input.kind) {
    case 'card':
      return goOn(receive(round, input.card));
    case 'insurance':
      return goOn(insure(round, input.box, input.answer));
    case 'hole-card':
      if (round.awaits.kind !== 'hole-card') throw new IllegalPlay('out-of-turn');
      return goOn({ ...round, holeCardDown: true });
    case 'peek':
      if (round.awaits.kind !== 'peek') throw new IllegalPlay('out-of-turn');
      return goOn({ ...round, peeked: input.blackjack ? 'blackjack' : 'no-blackjack' });
    default:
      return decide(round, input);
  }
}

export const isOver = (round: Round): boolean => round.awaits.kind === 'nothing';

/** The boxes that have yet to answer, while insurance is open. */
export const boxesToInsure = (round: Round): Box[] =>
  round.awaits.kind === 'insurance'
    ? round.boxes.filter((box) => owesInsuranceAnswer(box, round.rules))
    : [];
