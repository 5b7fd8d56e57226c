// The worth of splitting, when each hand is played as the same cards would be unsplit, and a pair is
// split again whenever it may be. docs/develop/odds.md has the method, and its error.
import type { Rules } from '../rules.ts';
import { cardOf, CardSet, VALUES } from './card-set.ts';
import { legalMoves } from './legal-moves.ts';
import type { Play, UpCardOdds } from './up-card-odds.ts';

/** A figure that depends on how many cards of the pair's value lie in the box's other hands. */
type ByPartners = (partners: number) => number;

/** From this many decks, a third partner does so nearly what the second did that it is not worked out. */
const DEEP_SHOE = 4;

function memoise(figure: ByPartners, exactUpTo: number): ByPartners {
  const known: number[] = [];
  const at: ByPartners = (partners) =>
    (known[partners] ??=
      partners > exactUpTo ? 2 * at(partners - 1) - at(partners - 2) : figure(partners));
  return at;
}

const copiesOf = (value: number, count: number): CardSet =>
  count === 0 ? CardSet.NONE : copiesOf(value, count - 1).plus(value);

export function splitWorth(
  pair: number,
  against: UpCardOdds,
  rules: Rules,
  exactUpTo = rules.decks < DEEP_SHOE ? Infinity : 2,
): number {
  const one = CardSet.NONE.plus(pair);
  const movesWith = (second: number, hands: number): readonly string[] =>
    legalMoves([cardOf(pair), cardOf(second)], rules, hands);

  const firstPlays = VALUES.map((second) => {
    if (against.shoe.chance(second, one) === 0) return 'stand';
    const plays = movesWith(second, 2).filter((move): move is Play => move !== 'split');
    const worth = (play: Play): number => against.worth(play, one.plus(second));
    return plays.reduce((best, play) => (worth(play) > worth(best) ? play : best));
  });

  /** Gives the worth of one hand with this second card, if it is not split again. */
  function worthOf(second: number, partners: number, hits = new Map<CardSet, number>()): number {
    function hit(hand: CardSet, out: CardSet): number {
      const worth =
        hits.get(hand) ??
        against.afterACard(hand, out, (next, gone) =>
          against.hitsAgain(next) ? hit(next, gone) : against.stand(next, gone),
        );
      hits.set(hand, worth);
      return worth;
    }
    const [hand, out] = [one.plus(second), copiesOf(pair, partners + 1).plus(second)];
    const play = firstPlays[second - 1];
    if (play === 'hit') return hit(hand, out);
    return play === 'double' ? against.double(hand, out) : against.stand(hand, out);
  }

  const chance = (second: number, partners: number): number =>
    against.shoe.chance(second, copiesOf(pair, partners + 1));
  const worthOver = (seconds: readonly number[]): ByPartners =>
    memoise((partners) => {
      const hits = new Map<CardSet, number>();
      return seconds.reduce((sum, second) => {
        const likely = chance(second, partners);
        return likely > 0 ? sum + likely * worthOf(second, partners, hits) : sum;
      }, 0);
    }, exactUpTo);
  const unpaired = worthOver(VALUES.filter((second) => second !== pair));
  const paired = worthOver([pair]);
  const anyHand: ByPartners = (partners) => unpaired(partners) + paired(partners);

  /** Counts only the deals in which a card to another hand is of the pair's value, or is not. */
  const besidePair =
    (figure: ByPartners): ByPartners =>
    (partners) => {
      const likely = chance(pair, partners);
      return likely > 0 ? likely * figure(partners + 1) : 0;
    };
  const besideOther =
    (figure: ByPartners): ByPartners =>
    (partners) =>
      figure(partners) - besidePair(figure)(partners);

  function worthBeside(figure: ByPartners, pairs: number, others: number): number {
    if (pairs > 0) return worthBeside(besidePair(figure), pairs - 1, others);
    return others > 0 ? worthBeside(besideOther(figure), 0, others - 1) : figure(1);
  }

  /** Every way that the second cards can fall from here. `done` hands have one of another value. */
  function worthFrom(hands: number, done: number): number {
    if (done < hands && movesWith(pair, hands).includes('split')) {
      return worthFrom(hands + 1, done) + worthFrom(hands, done + 1);
    }
    const finished = done > 0 ? done * worthBeside(unpaired, hands - 2, done - 1) : 0;
    return finished + (done < hands ? (hands - done) * worthBeside(anyHand, hands - 2, done) : 0);
  }

  return worthFrom(2, 0);
}
