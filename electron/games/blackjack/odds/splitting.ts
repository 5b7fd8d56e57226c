// The worth of splitting, when each hand is played as the same cards would be unsplit, and a pair is
// split again whenever it may be. docs/develop/odds.md has the method, and its error.
import type { Rules } from '../rules.ts';
import type { Against, Play } from './against.ts';
import { cardOf, Holding, VALUES } from './holding.ts';
import { legalMoves } from './legal-moves.ts';

/** A figure that depends on how many cards of the pair's value lie in the box's other hands. */
type ByPartners = (partners: number) => number;

/** From this many decks, a third partner does so nearly what the second did that it is not worked out. */
const DEEP_SHOE = 4;

function remembered(figure: ByPartners, exactUpTo: number): ByPartners {
  const known: number[] = [];
  const at: ByPartners = (partners) =>
    (known[partners] ??=
      partners > exactUpTo ? 2 * at(partners - 1) - at(partners - 2) : figure(partners));
  return at;
}

const copies = (value: number, count: number): Holding =>
  count === 0 ? Holding.NONE : copies(value, count - 1).plus(value);

export function splitWorth(
  pair: number,
  against: Against,
  rules: Rules,
  exactUpTo = rules.decks < DEEP_SHOE ? Infinity : 2,
): number {
  const one = Holding.NONE.plus(pair);
  const movesWith = (second: number, hands: number): readonly string[] =>
    legalMoves([cardOf(pair), cardOf(second)], rules, hands);

  const firstPlays = VALUES.map((second) => {
    if (against.shoe.chance(second, one) === 0) return 'stand';
    const plays = movesWith(second, 2).filter((move): move is Play => move !== 'split');
    const worth = (play: Play): number => against.worth(play, one.plus(second));
    return plays.reduce((best, play) => (worth(play) > worth(best) ? play : best));
  });

  /** One hand with this second card, not split again. */
  function played(second: number, partners: number, hits = new Map<Holding, number>()): number {
    function hit(hand: Holding, out: Holding): number {
      const worth =
        hits.get(hand) ??
        against.afterACard(hand, out, (next, gone) =>
          against.hitsAgain(next) ? hit(next, gone) : against.stand(next, gone),
        );
      hits.set(hand, worth);
      return worth;
    }
    const [hand, out] = [one.plus(second), copies(pair, partners + 1).plus(second)];
    const play = firstPlays[second - 1];
    if (play === 'hit') return hit(hand, out);
    return play === 'double' ? against.double(hand, out) : against.stand(hand, out);
  }

  const chance = (second: number, partners: number): number =>
    against.shoe.chance(second, copies(pair, partners + 1));
  const over = (seconds: readonly number[]): ByPartners =>
    remembered((partners) => {
      const hits = new Map<Holding, number>();
      return seconds.reduce((sum, second) => {
        const likely = chance(second, partners);
        return likely > 0 ? sum + likely * played(second, partners, hits) : sum;
      }, 0);
    }, exactUpTo);
  const unpaired = over(VALUES.filter((second) => second !== pair));
  const paired = over([pair]);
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

  function beside(figure: ByPartners, pairs: number, others: number): number {
    if (pairs > 0) return beside(besidePair(figure), pairs - 1, others);
    return others > 0 ? beside(besideOther(figure), 0, others - 1) : figure(1);
  }

  /** Every way that the second cards can fall from here. `done` hands have one of another value. */
  function from(hands: number, done: number): number {
    if (done < hands && movesWith(pair, hands).includes('split')) {
      return from(hands + 1, done) + from(hands, done + 1);
    }
    const finished = done > 0 ? done * beside(unpaired, hands - 2, done - 1) : 0;
    return finished + (done < hands ? (hands - done) * beside(anyHand, hands - 2, done) : 0);
  }

  return from(2, 0);
}
