import type { Card } from './card.ts';
import { faceUpCards } from './felt.ts';
import { isTwoCard21 } from './hand.ts';
import type { NextNeed } from './order-of-play.ts';
import { advance, type Input, type Round } from './round.ts';

/** The next card out of a shoe, or `undefined` when there is none. */
export type Draw = (onTable: () => Card[]) => Card | undefined;

/** Gives what a round is waiting for from the dealer, and the card that then lies face down. */
export function nextFromShoe(
  awaits: NextNeed['kind'],
  dealer: readonly Card[],
  holeCard: Card | null,
  draw: () => Card | undefined,
): { input: Input; holeCard: Card | null } | null {
  if (holeCard && awaits === 'peek')
    return { input: { kind: 'peek', blackjack: isTwoCard21([...dealer, holeCard]) }, holeCard };
  if (holeCard && awaits === 'dealer-card')
    return { input: { kind: 'card', card: holeCard }, holeCard: null };
  const card = draw();
  if (!card) return null;
  return awaits === 'hole-card'
    ? { input: { kind: 'hole-card' }, holeCard: card }
    : { input: { kind: 'card', card }, holeCard };
}

/** Deals a round from a shoe, and keeps the one secret that the round itself must not know. */
export class Croupier {
  round: Round;
  holeCard: Card | null;
  /** Everything fed to the round by this croupier, in order. */
  readonly inputs: Input[] = [];
  readonly #draw: Draw;

  constructor(round: Round, holeCard: Card | null, draw: Draw) {
    this.round = round;
    this.holeCard = holeCard;
    this.#draw = draw;
  }

  feed(input: Input): void {
    this.round = advance(this.round, input);
    this.inputs.push(input);
  }

  /** Deals until a guest must decide or the round is over. */
  dealOn(): 'done' | 'out-of-cards' {
    while (!['insurance', 'move', 'nothing'].includes(this.round.awaits.kind)) {
      const { round, holeCard } = this;
      const next = nextFromShoe(round.awaits.kind, round.dealer, holeCard, () =>
        this.#draw(() => [...faceUpCards(round), ...(holeCard ? [holeCard] : [])]),
      );
      if (!next) return 'out-of-cards';
      this.holeCard = next.holeCard;
      this.feed(next.input);
    }
    return 'done';
  }
}
