import type { Situation } from '../../../contract/table/odds.ts';
import type { Evening } from '../../../core/evening.ts';
import { faceUpCards } from '../../../games/blackjack/felt.ts';
import { MOVES } from '../../../games/blackjack/moves.ts';
import type { Rules } from '../../../games/blackjack/rules.ts';
import { replayRound } from '../dealt-round.ts';
import { affordableDouble, moveObjection } from '../moves.ts';
import { playOf } from '../play.ts';
import { roundInPlay } from '../table.ts';

/** The hand in play, for the analyser. It is built from the engine's round, which knows no secret. */
export function situationOf(evening: Evening): { rules: Rules; situation: Situation } | null {
  if (!evening.table || evening.table.round?.isRoom) return null;
  const play = playOf(evening);
  const dealt = roundInPlay(play.table);
  const round = dealt && replayRound(dealt);
  // With the hole card turned early, as after a false alarm, the odds are another game's.
  const [up, second] = round?.dealer ?? [];
  if (round?.awaits.kind !== 'move' || !up || second) return null;
  const turn = round.awaits;
  return {
    rules: round.rules,
    situation: {
      cards: turn.hand.cards,
      up,
      faceUp: faceUpCards(round),
      moves: MOVES.filter((move) => !moveObjection(play, round, turn, move)),
      doubleShare: affordableDouble(play, turn.box) / turn.box.openingBet,
    },
  };
}
