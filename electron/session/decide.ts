import type { Command } from '../contract/commands.ts';
import type { Change, Evening, World } from './evening.ts';
import { addChip, clearBets, clearCards, sameBets, setBet } from './presses/betting.ts';
import { addLogo, changeShow, removeLogo } from './presses/branding.ts';
import { burn, undo, voidRound } from './presses/corrections.ts';
import { deal } from './presses/deal.ts';
import { answerInsurance, closeInsurance, playMove } from './presses/decisions.ts';
import { changeSettings, closeSession, openSession } from './presses/hosting.ts';
import { addGuest, adjust, renameGuest, takeBackTopUp, topUp } from './presses/reception.ts';
import { moveSeat, seat, seatWalkIn, unseat } from './presses/seating.ts';

/** What a command would change, or a thrown refusal. The evening itself is left as it is. */
export function decide(evening: Evening, command: Command, world: World): Change {
  switch (command.type) {
    case 'start-session':
    case 'reopen-session':
      return openSession(evening);
    case 'change-settings':
      return changeSettings(evening, command.settings);
    case 'change-show':
      return changeShow(evening, command.show);
    case 'add-logo':
      return addLogo(evening, command);
    case 'remove-logo':
      return removeLogo(evening, command.logo);
    case 'close-session':
      return closeSession(evening);

    case 'add-guest':
      return addGuest(evening, command.name, world);
    case 'rename-guest':
      return renameGuest(evening, command);
    case 'top-up':
      return topUp(evening, command);
    case 'take-back-top-up':
      return takeBackTopUp(evening, command);
    case 'adjust':
      return adjust(evening, command);

    case 'seat':
      return seat(evening, command.box, evening.guests.get(command.guest));
    case 'seat-walk-in':
      return seatWalkIn(evening, command, world);
    case 'move-seat':
      return moveSeat(evening, command);
    case 'unseat':
      return unseat(evening, command);

    case 'add-chip':
      return addChip(evening, command);
    case 'set-bet':
      return setBet(evening, command);
    case 'same-bets':
      return sameBets(evening);
    case 'clear-bets':
      return clearBets(evening);
    case 'clear-cards':
      return clearCards(evening);

    case 'deal':
      return deal(evening, world);
    case 'insure':
    case 'decline-insurance':
    case 'even-money':
      return answerInsurance(evening, command, world);
    case 'close-insurance':
      return closeInsurance(evening, world);
    case 'hit':
    case 'stand':
    case 'double':
    case 'split':
    case 'surrender':
      return playMove(evening, command, world);

    case 'undo':
      return undo(evening);
    case 'burn':
      return burn(evening);
    case 'void-round':
      return voidRound(evening);
  }
}
