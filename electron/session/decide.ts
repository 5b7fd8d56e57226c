import type { Command } from '../contract/commands.ts';
import type { Change, Evening, World } from './evening.ts';
import { addChip, clearBets, clearCards, sameBets, setBet } from './presses/betting.ts';
import { addLogo, changeShow, flipLogo, removeLogo } from './presses/branding.ts';
import { reverseSlip, writeSlip } from './presses/cashier.ts';
import { burn, undo, voidRound } from './presses/corrections.ts';
import { deal } from './presses/deal.ts';
import { answerInsurance, closeInsurance, playMove } from './presses/decisions.ts';
import { changeSettings, closeSession, openSession } from './presses/hosting.ts';
import { addGuest, editGuest, importGuests, markGuest, mergeGuests } from './presses/reception.ts';
import { moveSeat, seat, seatWalkIn, unseat } from './presses/seating.ts';
import { callLastHands, callOffClosing, startCountdown } from './prizes/closing.ts';
import { planPrizes } from './prizes/plan.ts';
import { openPodium, revealPlace, withdrawPodium } from './prizes/podium.ts';
import { addPrize, draw, markAbsent, removePrize } from './prizes/raffle.ts';
import { chipsAway } from './slips.ts';
import type { Records } from './store.ts';

/** What a command would change, or a thrown refusal. The evening itself is left as it is. */
export function decide(evening: Evening, command: Command, world: World, records: Records): Change {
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
    case 'flip-logo':
      return flipLogo(evening, command.logo);
    case 'remove-logo':
      return removeLogo(evening, command.logo);
    case 'close-session':
      return closeSession(evening);

    case 'add-guest':
      return addGuest(evening, command.name, world);
    case 'import-guests':
      return importGuests(evening, command.guests, world);
    case 'rename-guest':
    case 'edit-guest':
      return editGuest(evening, command);
    case 'mark-guest':
      return markGuest(evening, command);
    case 'merge-guests':
      return mergeGuests(evening, command);

    case 'top-up':
    case 'take-back-top-up':
    case 'adjust':
    case 'chips-out':
    case 'chips-in':
    case 'final-count':
    case 'cash-out':
      return writeSlip(evening, command);
    case 'reverse':
      return reverseSlip(
        evening,
        records.slips(evening.id).find(({ id }) => id === command.press),
      );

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

    case 'start-countdown':
      return startCountdown(evening, command.minutes, world);
    case 'call-last-hands':
      return callLastHands(evening);
    case 'play-on':
      return callOffClosing(evening);
    case 'plan-prizes':
      return planPrizes(evening, command.plan);
    case 'open-podium':
      return openPodium(evening, command, chipsAway(records.slips(evening.id), evening.guests));
    case 'reveal-place':
      return revealPlace(evening, command);
    case 'withdraw-podium':
      return withdrawPodium(evening, command.of);
    case 'add-prize':
      return addPrize(evening, command);
    case 'remove-prize':
      return removePrize(evening, command.prize);
    case 'draw':
      return draw(evening, command, world);
    case 'mark-absent':
      return markAbsent(evening, command.draw);
  }
}
