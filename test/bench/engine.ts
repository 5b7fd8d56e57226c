// Rounds a second: one box that draws to 17, from six decks shuffled at three quarters.
import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Croupier } from '../../electron/games/blackjack/croupier.ts';
import { totalOf } from '../../electron/games/blackjack/hand.ts';
import { isOver, openRound } from '../../electron/games/blackjack/round.ts';
import { PRESETS } from '../../electron/games/blackjack/rules.ts';
import { settle } from '../../electron/games/blackjack/settlement.ts';
import { freshShoe } from '../../electron/games/blackjack/shoe.ts';
import { atLeast, median } from './figures.ts';

const RIVAL = 'engine-blackjack@0.9.2';
const CUT_CARD = 78;
const BETS = [{ box: 1, guest: 'guest', amount: 10 }];

function ours() {
  let stock = [];
  return () => {
    if (stock.length < CUT_CARD) stock = [...freshShoe(6, randomInt).stock];
    const croupier = new Croupier(openRound(PRESETS.classic, BETS), null, () => stock.pop());
    while (croupier.dealOn() && !isOver(croupier.round)) {
      const { kind, hand } = croupier.round.awaits;
      if (kind === 'insurance') croupier.feed({ kind, box: 1, answer: 'decline' });
      else croupier.feed({ kind: totalOf(hand.cards).best < 17 ? 'hit' : 'stand' });
    }
    return settle(croupier.round);
  };
}

/** Its game is one round long, so each is given what the last left of the shoe. */
function theirs({ Game, actions, presets }) {
  const rules = presets.getRules({ decks: 6, insurance: false });
  let [ready, deck] = [null, []];
  return () => {
    if (deck.length < CUT_CARD) deck = (ready = presets.defaultState(rules)).deck;
    const game = new Game({ ...ready, deck, history: [] });
    let state = game.dispatch(actions.deal({ bet: 10 }));
    while (state.stage !== 'done') {
      const move = state.handInfo.right.playerValue.hi < 17 ? actions.hit : actions.stand;
      state = game.dispatch(move({ position: 'right' }));
    }
    deck = state.deck;
  };
}

function inASecond(playRound) {
  const start = performance.now();
  let rounds = 0;
  while (performance.now() - start < 1000)
    for (const end = rounds + 100; rounds < end; rounds++) playRound();
  return (1000 * rounds) / (performance.now() - start);
}

/** The rival is under the GPL, so it is installed for the run and then removed. */
export function engine() {
  const folder = mkdtempSync(join(tmpdir(), 'seven-boxes-rival-'));
  try {
    const install = ['install', '--prefix', folder, '--ignore-scripts', '--silent', RIVAL];
    execFileSync(process.env.npm_node_execpath, [process.env.npm_execpath, ...install]);
    const engines = [ours(), theirs(createRequire(`${folder}/`)('engine-blackjack'))];
    const runs = Array.from({ length: 7 }, () => engines.map(inASecond));
    const [fast, slow] = [0, 1].map((at) => Math.round(median(runs.map((run) => run[at]))));
    return [atLeast(10, fast / slow, `rounds a second, to ${RIVAL}’s: ${fast} against ${slow}`)];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
