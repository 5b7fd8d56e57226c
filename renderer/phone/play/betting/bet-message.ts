import type { OwnView, PhoneBet } from '../../../../electron/contract/crowd/phone-views.ts';
import type { Message } from '../../../handheld/message.ts';
import { fundsOf } from '../../parts/funds.ts';
import { REFUSALS } from '../../parts/words.ts';
import { nameAt, ownBoxes } from '../felt/boxes.ts';
import { BET, RETURNED } from '../words.ts';
import { isWholeRoom, type Betting } from './offers.ts';

/** A guest may tap the box or the chip first. */
export interface HalfBet {
  readonly box: number | null;
  readonly amount: number | null;
}

export const sendingMessage = ({ amount }: PhoneBet): Message => ({
  tone: 'sending',
  lead: amount > 0 ? BET.placing(amount) : BET.takingBack,
});

export const returnedMessage = ({ returned }: OwnView): Message | null =>
  returned && {
    tone: 'plain',
    lead: BET.returned(returned.amount),
    detail: RETURNED[returned.why],
  };

function onMessage(
  { table, own }: Betting,
  { box, amount, withDealer }: NonNullable<OwnView['bet']>,
): Message {
  const isBehind = box !== null && !ownBoxes(table, own).includes(box);
  const lead = isBehind ? BET.onBehind(amount, nameAt(table, box)) : BET.on(amount);
  if (table.isLocked) return { tone: 'on', lead, detail: REFUSALS.locked };
  if (withDealer) return { tone: 'on', lead, detail: BET.withDealer };
  const isIdle = isBehind && table.boxes.some((each) => each.number === box && !each.isPlayingNext);
  return { tone: 'on', lead, detail: isIdle ? BET.comesBack : BET.playsWhenDealt };
}

/** Says why the guest can make no bet at all, if that is so. */
export function barMessage(betting: Betting): Message | null {
  const { game, table, own } = betting;
  const funds = fundsOf(own);
  if (own.bar) return { tone: 'plain', lead: REFUSALS[own.bar] };
  if (funds <= 0)
    return {
      tone: 'plain',
      lead: own.away > 0 ? BET.chipsAway : BET.noChips,
      detail: BET.cashierHelps,
    };
  if (table.isLocked) return { tone: 'plain', lead: REFUSALS.locked };
  if (game.betting === null) return { tone: 'plain', lead: BET.closed, detail: BET.closedHelp };
  if (isWholeRoom(betting) || ownBoxes(table, own).length > 0) return null;
  if (funds < table.minBet)
    return { tone: 'plain', lead: BET.tooFewBehind(table.minBet), detail: BET.cashierHelps };
  const hasBox = table.boxes.some(({ isPlayingNext }) => isPlayingNext);
  return hasBox ? null : { tone: 'plain', lead: BET.noBoxes, detail: BET.noBoxesHelp };
}

function invitation({ game, table, own }: Betting): Message {
  const [ownBox] = ownBoxes(table, own);
  const isShort = fundsOf(own) < table.minBet;
  if (game.roomRound)
    return { tone: 'plain', lead: BET.tapChip, detail: isShort ? BET.allOrNothing : undefined };
  if (ownBox)
    return {
      tone: 'plain',
      lead: BET.seated(ownBox),
      detail: isShort ? BET.allOrNothing : BET.tapChip,
    };
  return { tone: 'plain', lead: BET.tapBoxAndChip, detail: BET.winWithBox };
}

/** Says where the guest's bet stands, by the laptop's account. */
export function betMessage(betting: Betting, half: HalfBet): Message {
  if (betting.own.bet) return onMessage(betting, betting.own.bet);
  const bar = barMessage(betting);
  if (bar) return bar;
  if (half.box !== null) return { tone: 'plain', lead: BET.nowChip };
  if (half.amount !== null) return { tone: 'plain', lead: BET.nowBox };
  return returnedMessage(betting.own) ?? invitation(betting);
}
