import type { Move } from '../moves.ts';
import type { Rules } from '../rules.ts';
import { cardOf, type CardSet } from './card-set.ts';
import { Dealer, leadOf, type Endings } from './dealer.ts';
import { Remainder } from './remainder.ts';

export type Play = Exclude<Move, 'split'>;

/**
 * What hands are worth against one up card, from a full shoe.
 *
 * A *worth* is in opening bets. Where a dealer blackjack costs the same however the hand is played,
 * as with a peek or with original bets only, those rounds count as nothing in it. The hole card can
 * then be thought of as drawn last, every other draw has its plain chance, and `value` puts the
 * blackjacks back.
 *
 * `out` is every card known to have left the shoe: the hand, and after a split its partners.
 */
export class UpCardOdds {
  readonly up: number;
  readonly shoe: Remainder;
  readonly dealer: Dealer;
  readonly #rules: Rules;
  /** The share of a stake that a dealer blackjack takes, within a worth. */
  readonly #exposed: number;
  /** Endings are cached by the id of the cards that are out. */
  readonly #endings: (Endings | undefined)[] = [];
  /** The worth of a hit is cached by the hand's id. */
  readonly #hits: (number | undefined)[] = [];

  constructor(up: number, rules: Rules) {
    this.up = up;
    this.shoe = new Remainder(rules.decks, [cardOf(up)]);
    this.dealer = new Dealer(up, rules);
    this.#rules = rules;
    this.#exposed = Number(rules.holeCard === 'none' && !rules.originalBetsOnly);
  }

  /** A worth as a guest would mean it: given no blackjack after a peek, and otherwise with that risk. */
  value(worth: number, hand: CardSet): number {
    const blackjack = this.shoe.blackjackChance(this.up, hand);
    return this.#rules.holeCard === 'peek' ? worth / (1 - blackjack) : this.atTheDeal(worth, hand);
  }

  /** A worth before anything is known of the dealer's second card. */
  atTheDeal(worth: number, hand: CardSet): number {
    return worth - (1 - this.#exposed) * this.shoe.blackjackChance(this.up, hand);
  }

  worth(play: Play, hand: CardSet): number {
    switch (play) {
      case 'stand':
        return this.stand(hand, hand);
      case 'hit':
        return this.#hit(hand);
      case 'double':
        return this.double(hand, hand);
      case 'surrender':
        return -(1 - this.shoe.blackjackChance(this.up, hand)) / 2;
    }
  }

  stand({ total: { best } }: CardSet, out: CardSet): number {
    const endings = (this.#endings[out.id] ??= this.dealer.endings(this.shoe, out));
    return leadOf(best, endings) - this.#exposed * endings.blackjack;
  }

  double(hand: CardSet, out: CardSet): number {
    return 2 * this.afterACard(hand, out, this.#stands);
  }

  /** With three cards or more, hitting and standing are the only moves. */
  hitsAgain(hand: CardSet): boolean {
    return hand.total.best < 21 && this.#hit(hand) > this.stand(hand, hand);
  }

  /** The average, over the next card, of what the hand is then worth. */
  afterACard(hand: CardSet, out: CardSet, worth: (hand: CardSet, out: CardSet) => number): number {
    const { shoe, up } = this;
    // A bust hand is never built: what the busts lose is what any card would, less the cards that fit.
    const spared = 1 - this.#exposed;
    let sum = 0;
    let busts = 1 - spared * shoe.blackjackChance(up, out);
    for (let value = 1; value <= hand.room; value++) {
      const chance = shoe.chance(value, out);
      if (chance === 0) continue;
      const gone = out.plus(value);
      sum += chance * worth(hand.plus(value), gone);
      busts -= chance * (1 - spared * shoe.blackjackChance(up, gone));
    }
    return sum - busts;
  }

  #hit(hand: CardSet): number {
    return (this.#hits[hand.id] ??= this.afterACard(hand, hand, this.#playsOn));
  }

  readonly #stands = (hand: CardSet, out: CardSet): number => this.stand(hand, out);

  readonly #playsOn = (hand: CardSet): number =>
    hand.total.best < 21
      ? Math.max(this.#hit(hand), this.stand(hand, hand))
      : this.stand(hand, hand);
}
