// One analysis in a process that has done nothing else. It prints its figures as JSON.
import { adviceFor } from '../../electron/games/blackjack/odds/advice.ts';
import { Analyser } from '../../electron/games/blackjack/odds/analyser.ts';
import { cardOf, VALUES } from '../../electron/games/blackjack/odds/card-set.ts';
import { chartOf } from '../../electron/games/blackjack/odds/chart.ts';
import { legalMoves } from '../../electron/games/blackjack/odds/legal-moves.ts';
import { PRESETS } from '../../electron/games/blackjack/rules.ts';

const rules = PRESETS[process.argv[2]];
const [memory, start] = [process.memoryUsage.rss(), performance.now()];
const analyser = new Analyser(rules);
analyser.houseEdge();
chartOf(analyser);
const seconds = (performance.now() - start) / 1000;

const hints = VALUES.flatMap((value) =>
  analyser.deals(value).map(({ cards }) => {
    const [up, moves, asked] = [cardOf(value), legalMoves(cards, rules), performance.now()];
    adviceFor(analyser, { cards, up, faceUp: [...cards, up], moves, doubleShare: 1 });
    return performance.now() - asked;
  }),
).sort((a, b) => a - b);

const hintMs = hints[Math.floor(hints.length * 0.99)];
console.log(
  JSON.stringify({ seconds, hintMs, megabytes: (process.memoryUsage.rss() - memory) / 1e6 }),
);
