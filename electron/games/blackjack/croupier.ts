import type { Card } from './card.ts';
import { faceUpCards } from './felt.ts';
import { isTwoCard21 } from './hand.ts';
import { advance, type Input, type Round } from './round.ts';

/** The next card out of a shoe, or `undefined` when there is none. */
export type Draw = (onTable: () => Card[]) => Card | undefined;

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
      const input = this.#nextInput();
      if (!input) return 'out-of-cards';
      this.feed(input);
    }
    return 'done';
  }

  #nextInput(): Input | null {
    const { round, holeCard } = this;
    if (holeCard && round.awaits.kind === 'peek') {
      return { kind: 'peek', blackjack: isTwoCard21([...round.dealer, holeCard]) };
    }
    if (holeCard && round.awaits.kind === 'dealer-card') {
      this.holeCard = null;
      return { kind: 'card', card: holeCard };
    }

    const card = this.#draw(() => [...faceUpCards(round), ...(holeCard ? [holeCard] : [])]);
    if (!card) return null;
    if (round.awaits.kind !== 'hole-card') return { kind: 'card', card };
    this.holeCard = card;
    return { kind: 'hole-card' };
  }
}
