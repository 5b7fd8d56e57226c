import type { OwnPlay, PhoneRoomRound } from '../../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import type { Message } from '../../../handheld/message.ts';

function standingWords({ hands, moves }: OwnPlay): string {
  const [hand] = hands;
  const last = moves[moves.length - 1];
  if (!hand || hand.cards.length < 2)
    return hands.length > 1
      ? m.phone_decide_chosen({ answer: 'split' })
      : m.phone_decide_in_round();
  if (hand.outcome === 'even-money') return m.phone_decide_chosen({ answer: 'even-money' });
  if (hands.every(({ bust }) => bust)) return m.phone_decide_bust();
  if (hand.blackjack) return m.phone_decide_blackjack();
  if (!last) return m.phone_decide_in_round();
  if (last.move === 'stand' && last.wasSilent)
    return m.phone_decide_ran_out_stood({ total: last.total });
  if (hands.length > 1) return m.phone_decide_two_hands();
  if (hand.total === 21) return m.phone_decide_stood({ total: 21 });
  if (last.move === 'stand') return m.phone_decide_stood({ total: last.total });
  if (last.move === 'double') return m.phone_decide_doubled();
  return last.wasSilent
    ? m.phone_decide_ran_out_hit()
    : m.phone_decide_chosen({ answer: last.move });
}

/** Says what the guest has done and whom they are waiting for, while they have nothing to decide. */
export function waitingMessage(play: OwnPlay, round: PhoneRoomRound): Message {
  const given = play.question?.given;
  // The room's count and the guest's own answer arrive apart, so either may be a moment ahead.
  const count =
    round.asked > 1
      ? m.phone_decide_answered({
          answered: figure(Math.max(1, round.answered)),
          asked: figure(round.asked),
        })
      : undefined;
  if (given) return { tone: 'on', lead: m.phone_decide_chosen({ answer: given }), detail: count };
  return {
    tone: 'plain',
    lead: standingWords(play),
    detail: m.phone_decide_phase({ phase: round.phase }),
  };
}
