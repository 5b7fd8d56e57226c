import type { OwnPlay, PhoneRoomRound } from '../../../../electron/contract/crowd/phone-views.ts';
import type { Message } from '../../../handheld/message.ts';
import { CHOSEN, DECIDE, ROOM_PHASES } from '../words.ts';

function standingWords({ hands, moves }: OwnPlay): string {
  const [hand] = hands;
  const last = moves[moves.length - 1];
  if (!hand || hand.cards.length < 2) return hands.length > 1 ? CHOSEN.split : DECIDE.inRound;
  if (hand.outcome === 'even-money') return CHOSEN['even-money'];
  if (hands.every(({ bust }) => bust)) return DECIDE.bust;
  if (hand.blackjack) return DECIDE.blackjack;
  if (!last) return DECIDE.inRound;
  if (last.move === 'stand' && last.wasSilent) return DECIDE.ranOutStood(last.total);
  if (hands.length > 1) return DECIDE.splitHands;
  if (hand.total === 21) return DECIDE.stood(21);
  if (last.move === 'stand') return DECIDE.stood(last.total);
  if (last.move === 'double') return DECIDE.doubled;
  return last.wasSilent ? DECIDE.ranOutHit : CHOSEN[last.move];
}

/** Says what the guest has done and whom they are waiting for, while they have nothing to decide. */
export function waitingMessage(play: OwnPlay, round: PhoneRoomRound): Message {
  const given = play.question?.given;
  // The room's count and the guest's own answer arrive apart, so either may be a moment ahead.
  const count =
    round.asked > 1 ? DECIDE.answered(Math.max(1, round.answered), round.asked) : undefined;
  if (given) return { tone: 'on', lead: CHOSEN[given], detail: count };
  return { tone: 'plain', lead: standingWords(play), detail: ROOM_PHASES[round.phase] };
}
