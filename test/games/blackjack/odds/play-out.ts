// The real engine, playing the analyser's hints off a fresh shoe. The two share only the rules.
import { PACK } from '../../../../electron/games/blackjack/card.ts';
import { Croupier } from '../../../../electron/games/blackjack/croupier.ts';
import { moveFoul, MOVES } from '../../../../electron/games/blackjack/moves.ts';
import { hintFor } from '../../../../electron/games/blackjack/odds/advice.ts';
import { Analyser } from '../../../../electron/games/blackjack/odds/analyser.ts';
import { isOver, openRound } from '../../../../electron/games/blackjack/round.ts';
import { settle } from '../../../../electron/games/blackjack/settlement.ts';
import { seededDice } from '../../../support/dice.ts';

const BET = 10;
const BETS = [{ box: 1, guest: 'guest', amount: BET }];

/** Each figure is in percent of the bet. */
export function playOut(rules, rounds, seed) {
  const [analyser, dice] = [new Analyser(rules), seededDice(seed)];
  const shoe = Array.from({ length: rules.decks }, () => PACK).flat();
  let [drawn, sum, squares] = [0, 0, 0];
  // Only as much of the shoe is shuffled as is dealt.
  function draw() {
    const pick = drawn + dice(shoe.length - drawn);
    [shoe[drawn], shoe[pick]] = [shoe[pick], shoe[drawn]];
    return shoe[drawn++];
  }

  for (let round = 0; round < rounds; round++) {
    drawn = 0;
    const croupier = new Croupier(openRound(rules, BETS), null, draw);
    while (croupier.dealOn() && !isOver(croupier.round)) {
      const { awaits, dealer } = croupier.round;
      if (awaits.kind === 'insurance') {
        croupier.feed({ kind: 'insurance', box: 1, answer: 'decline' });
        continue;
      }
      const moves = MOVES.filter((move) => !moveFoul(move, awaits.hand, awaits.box, rules));
      const kind = hintFor(analyser, {
        cards: awaits.hand.cards,
        up: dealer[0],
        moves,
        doubleShare: 1,
      });
      croupier.feed({ kind, extra: BET });
    }
    const lost = (-100 * settle(croupier.round).reduce((net, result) => net + result.net, 0)) / BET;
    sum += lost;
    squares += lost ** 2;
  }
  const played = sum / rounds;
  return {
    computed: analyser.houseEdge(),
    played,
    error: Math.sqrt((squares / rounds - played ** 2) / rounds),
  };
}
