import type { OwnView, PhoneBet } from '../../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import { isolateName } from '../../../ui/sentences.ts';
import type { Message } from '../../../handheld/message.ts';
import { fundsOf } from '../../parts/funds.ts';
import { nameAt, ownBoxes } from '../felt/boxes.ts';
import { isWholeRoom, type Betting } from './offers.ts';

/** A guest may tap the box or the chip first. */
export interface HalfBet {
  readonly box: number | null;
  readonly amount: number | null;
}

export const sendingMessage = ({ amount }: PhoneBet): Message => ({
  tone: 'sending',
  lead: amount > 0 ? m.phone_bet_placing({ amount: figure(amount) }) : m.phone_bet_taking_back(),
});

export const returnedMessage = ({ returned }: OwnView): Message | null =>
  returned && {
    tone: 'plain',
    lead: m.phone_bet_returned({ amount: figure(returned.amount) }),
    detail: m.phone_bet_returned_why({ why: returned.why }),
  };

function onMessage(
  { table, own }: Betting,
  { box, amount, withDealer }: NonNullable<OwnView['bet']>,
): Message {
  const isBehind = box !== null && !ownBoxes(table, own).includes(box);
  const lead = isBehind
    ? m.phone_bet_on_behind({ amount: figure(amount), name: isolateName(nameAt(table, box)) })
    : m.phone_bet_on({ amount: figure(amount) });
  if (table.isLocked) return { tone: 'on', lead, detail: m.phone_refusal({ why: 'locked' }) };
  if (withDealer) return { tone: 'on', lead, detail: m.phone_bet_with_dealer() };
  const isIdle = isBehind && table.boxes.some((each) => each.number === box && !each.isPlayingNext);
  return {
    tone: 'on',
    lead,
    detail: isIdle ? m.phone_bet_comes_back() : m.phone_bet_plays_when_dealt(),
  };
}

/** Says why the guest can make no bet at all, if that is so. */
export function barMessage(betting: Betting): Message | null {
  const { game, table, own } = betting;
  const funds = fundsOf(own);
  if (own.bar) return { tone: 'plain', lead: m.phone_refusal({ why: own.bar }) };
  if (funds <= 0)
    return {
      tone: 'plain',
      lead: own.away > 0 ? m.phone_bet_chips_away() : m.phone_bet_no_chips(),
      detail: m.phone_bet_cashier_helps(),
    };
  if (table.isLocked) return { tone: 'plain', lead: m.phone_refusal({ why: 'locked' }) };
  if (game.betting === null)
    return { tone: 'plain', lead: m.phone_bet_closed(), detail: m.phone_play_watch_screen() };
  if (isWholeRoom(betting) || ownBoxes(table, own).length > 0) return null;
  if (funds < table.minBet)
    return {
      tone: 'plain',
      lead: m.phone_bet_too_few_behind({ least: figure(table.minBet) }),
      detail: m.phone_bet_cashier_helps(),
    };
  const hasBox = table.boxes.some(({ isPlayingNext }) => isPlayingNext);
  return hasBox
    ? null
    : { tone: 'plain', lead: m.phone_bet_no_boxes(), detail: m.phone_bet_no_boxes_help() };
}

function invitation({ game, table, own }: Betting): Message {
  const [ownBox] = ownBoxes(table, own);
  const isShort = fundsOf(own) < table.minBet;
  if (game.roomRound)
    return {
      tone: 'plain',
      lead: m.phone_bet_tap_chip(),
      detail: isShort ? m.phone_bet_all_or_nothing() : undefined,
    };
  if (ownBox)
    return {
      tone: 'plain',
      lead: m.phone_bet_seated({ box: ownBox }),
      detail: isShort ? m.phone_bet_all_or_nothing() : m.phone_bet_tap_chip(),
    };
  return {
    tone: 'plain',
    lead: m.phone_bet_tap_box_and_chip(),
    detail: m.phone_bet_win_with_box(),
  };
}

/** Says where the guest's bet stands, by the laptop's account. */
export function betMessage(betting: Betting, half: HalfBet): Message {
  if (betting.own.bet) return onMessage(betting, betting.own.bet);
  const bar = barMessage(betting);
  if (bar) return bar;
  if (half.box !== null) return { tone: 'plain', lead: m.phone_bet_now_chip() };
  if (half.amount !== null) return { tone: 'plain', lead: m.phone_bet_now_box() };
  return returnedMessage(betting.own) ?? invitation(betting);
}
