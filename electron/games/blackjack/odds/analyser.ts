import { valueOf, type Card } from '../card.ts';
import { isTwoCard21 } from '../hand.ts';
import type { Move } from '../moves.ts';
import type { Rules } from '../rules.ts';
import { blackjackWinnings } from '../settlement.ts';
import { cardOf, CardSet, VALUES } from './card-set.ts';
import { legalMoves } from './legal-moves.ts';
import { splitWorth } from './split-worth.ts';
import { UpCardOdds } from './up-card-odds.ts';

export type Values = Partial<Record<Move, number>>;

export const bestOf = (values: Values): Move =>
  (Object.entries(values) as [Move, number][]).reduce((best, each) =>
    each[1] > best[1] ? each : best,
  )[0];

/** A bet on which every payout comes to whole chips. */
const ROUND_BET = 10;

/** Exact odds off the top of a full shoe. Everything is worked out when first wanted, and kept. */
export class Analyser {
  readonly rules: Rules;
  readonly #against: UpCardOdds[] = [];
  readonly #splits = new Map<string, number>();

  constructor(rules: Rules) {
    this.rules = rules;
  }

  against(up: number): UpCardOdds {
    return (this.#against[up] ??= new UpCardOdds(up, this.rules));
  }

  /** Gives the worth of one move, legal or not. {@link UpCardOdds} says what a worth is. */
  worth(move: Move, cards: readonly Card[], up: number): number {
    if (move !== 'split') return this.against(up).worth(move, CardSet.of(cards));
    const pair = valueOf(cards[0] as Card);
    const worth =
      this.#splits.get(`${pair} ${up}`) ?? splitWorth(pair, this.against(up), this.rules);
    this.#splits.set(`${pair} ${up}`, worth);
    return worth;
  }

  /** Each legal move's expected gain in opening bets, for a box's only hand. */
  values(cards: readonly Card[], up: number): Values {
    const [hand, against] = [CardSet.of(cards), this.against(up)];
    if (isTwoCard21(cards)) {
      const tied = this.rules.holeCard === 'peek' ? 0 : against.shoe.blackjackChance(up, hand);
      return { stand: this.#blackjackPays() * (1 - tied) };
    }
    return Object.fromEntries(
      legalMoves(cards, this.rules).map((move) => [
        move,
        against.value(this.worth(move, cards, up), hand),
      ]),
    );
  }

  /** Every two cards that a box can be dealt against this up card, with their chance. */
  deals(up: number): { cards: Card[]; chance: number }[] {
    const { shoe } = this.against(up);
    return VALUES.flatMap((low) =>
      VALUES.slice(low - 1).map((high) => ({
        cards: [cardOf(low), cardOf(high)],
        chance:
          shoe.chance(low) * shoe.chance(high, CardSet.NONE.plus(low)) * (low === high ? 1 : 2),
      })),
    );
  }

  /** The edge is in percent of the opening bet, with best play and no insurance. Below 0 it favours guests. */
  houseEdge(): number {
    let gain = 0;
    for (const up of VALUES) {
      const against = this.against(up);
      const upChance = ((against.shoe.counts[up] ?? 0) + 1) / (against.shoe.size + 1);
      for (const { cards, chance } of this.deals(up))
        gain += upChance * chance * this.#worthAtDeal(cards, against);
    }
    return -100 * gain;
  }

  #worthAtDeal(cards: readonly Card[], against: UpCardOdds): number {
    const hand = CardSet.of(cards);
    if (isTwoCard21(cards))
      return this.#blackjackPays() * (1 - against.shoe.blackjackChance(against.up, hand));
    const worths = legalMoves(cards, this.rules).map((move) => this.worth(move, cards, against.up));
    return against.atTheDeal(Math.max(...worths), hand);
  }

  #blackjackPays(): number {
    return blackjackWinnings(ROUND_BET, this.rules) / ROUND_BET;
  }
}

/** Two analysers are kept: for the table's rules, and for those that the host is trying out. */
const KEPT = 2;
const recent = new Map<string, Analyser>();

export function analyserFor(rules: Rules): Analyser {
  const key = JSON.stringify(Object.entries(rules).sort());
  const analyser = recent.get(key) ?? new Analyser(rules);
  recent.delete(key);
  recent.set(key, analyser);
  for (const old of [...recent.keys()].slice(0, -KEPT)) recent.delete(old);
  return analyser;
}
