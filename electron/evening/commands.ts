// Which function decides each command. None of them changes anything: the writer commits what they give.
import { Refused } from '../contract/refusal.ts';
import type { Command } from '../contract/requests.ts';
import type { Change, Context, Handler } from './change.ts';
import { enterAtCashier, reverseEntry } from './chips/cashier.ts';
import { putRight, requireNotPutRight } from './chips/put-right.ts';
import {
  changePhones,
  giveCode,
  giveCodes,
  markPlayers,
  recordCrowd,
  type CrowdFact,
} from './crowd/commands.ts';
import { choose } from './decisions/decisions.ts';
import { changeCause, raiseMoney } from './donations/cause.ts';
import { countCash, describeDonation, donate } from './donations/commands.ts';
import { correctDonor, correctWay, reverseDonation } from './donations/corrections.ts';
import { payPledge, takeBackPayment } from './donations/pledges.ts';
import type { ValueOf } from './edits/field-schemas.ts';
import { withEdits } from './edits/recording.ts';
import type { Evening } from './evening.ts';
import { addGuest, editGuest, markGuest, mergeGuests, printedNumbers } from './guests/commands.ts';
import { checkIn, checkInWalkIn, nameGuest, takeBackCheckIn } from './guests/door.ts';
import { takeBackImport } from './guests/past-imports.ts';
import { withPresence } from './guests/presence.ts';
import { joinQueue, leaveQueue, queueWalkIn } from './guests/queue.ts';
import { removeGuests } from './guests/removal.ts';
import { importGuests } from './guests/revision.ts';
import { renameTeam } from './guests/teams.ts';
import {
  afterRestore,
  closeEvening,
  followClose,
  reopenEvening,
  startEvening,
} from './lifecycle.ts';
import { followHub, withCalls, type HubsWord } from './live/following.ts';
import { joinLive, keepMembership, type Joining } from './live/joining.ts';
import type { Live } from './live/live.ts';
import {
  admitLaptop,
  becomeNewLaptop,
  learnAddress,
  learnOfRemoval,
  noteFileSaved,
  removeLaptop,
  setCap,
  sharePin,
  startLive,
  type Admission,
  type Start,
} from './live/membership.ts';
import { followFinal } from './live/moving-final.ts';
import {
  catchUp,
  clearTable,
  passHolds,
  reclaimGuests,
  takeOver,
  tidyTable,
  type Wanted,
} from './live/moving-guests.ts';
import { dismissLaptops, endLive, mustClose } from './live/signing-off.ts';
import { clearTrial, type Trial } from './live/trial.ts';
import { requireMain } from './objections.ts';
import { stackForLessons } from './practice/lessons.ts';
import { giveAward, showAward, withdrawAward } from './prizes/awards.ts';
import { callLastHands, callOffClosing, followClock, startCountdown } from './prizes/closing.ts';
import {
  addPrize,
  draw,
  editPrize,
  markAbsent,
  markPresent,
  removePrize,
  takeBackDraw,
} from './prizes/draws.ts';
import { creditDonor, planPrizes, withRaffle } from './prizes/plan.ts';
import { openPodium, revealPlace, withdrawPodium } from './prizes/podium.ts';
import type { Award } from './prizes/prizes.ts';
import { introduce, skipPrize } from './running-order/next-step.ts';
import { goToStage, useStage, withStage } from './running-order/stages.ts';
import { changeSettings } from './settings.ts';
import { addLogo, changeShow, flipLogo, removeLogo, showRound } from './show.ts';
import { decideAtTable, isTableCommand, type TableCommand } from './table/commands.ts';
import { dropFinal, endFinal, startFinal } from './table/final/commands.ts';
import type { EveningFile } from './transfer/evening-file.ts';
import type { Incoming } from './transfer/incoming.ts';
import { afterMerge, type BeforeMerge } from './transfer/merge-report.ts';
import { upgradeLive } from './transfer/older/live-values.ts';
import { addOlderRecords, recount } from './transfer/older/upgrading.ts';
import { openFile, type Opening } from './transfer/opening.ts';
import { addRecords } from './transfer/receiving.ts';
import type { EveningRecord } from './transfer/records/record.ts';

/** What the app does for itself, or as part of a task. No page can send these. */
export type OwnCommand =
  | { readonly type: 'restore' }
  | { readonly type: 'print' }
  | { readonly type: 'save-file' }
  | { readonly type: 'stack-for-lessons' }
  | { readonly type: 'clock'; readonly jump?: number }
  | { readonly type: 'award'; readonly award?: Award }
  | ({ readonly type: 'open-file' } & Opening)
  | { readonly type: 'add-records'; readonly records: readonly EveningRecord[] }
  | { readonly type: 'merge-table'; readonly incoming: Incoming; readonly before: BeforeMerge }
  | { readonly type: 'add-older-records'; readonly file: EveningFile }
  | { readonly type: 'recount'; readonly guest: string }
  | ({ readonly type: 'start-live' } & Start)
  | { readonly type: 'dismiss-laptops'; readonly dismissed: boolean }
  | { readonly type: 'end-live' }
  | ({ readonly type: 'admit-laptop' } & Admission)
  | ({ readonly type: 'join-live' } & Joining)
  | {
      readonly type: 'keep-membership';
      readonly live: Live;
      readonly records: readonly EveningRecord[];
    }
  | { readonly type: 'become-new-laptop'; readonly device: string }
  | { readonly type: 'upgrade-live'; readonly device: string }
  | { readonly type: 'learn-address'; readonly laptop: string; readonly address: string }
  | { readonly type: 'learn-of-removal' }
  | { readonly type: 'share-pin'; readonly pin: ValueOf<'pin'> }
  | { readonly type: 'after-trial'; readonly trial: Trial }
  | ({ readonly type: 'follow-hub' } & HubsWord)
  | { readonly type: 'follow-final' }
  | { readonly type: 'follow-close' }
  | ({ readonly type: 'pass-holds'; readonly to: string } & Wanted)
  | { readonly type: 'tidy-table'; readonly records: readonly EveningRecord[] }
  | { readonly type: 'clear-table' }
  | { readonly type: 'catch-up' }
  | { readonly type: 'give-codes' }
  | { readonly type: 'record-crowd'; readonly facts: readonly CrowdFact[] };

/** With an `evening`, it is for that one even if it is closed. */
export type AnyCommand =
  Command | (OwnCommand & { readonly id: string; readonly evening?: string });

/** `null` is nothing to do. */
type Deciders<All extends { type: string }> = {
  [Each in All as Each['type']]: Handler<Each, Change | null>;
};

const EVENING_COMMANDS: Deciders<Exclude<Command, TableCommand>> = {
  'start-session': startEvening,
  'reopen-session': reopenEvening,
  'close-session': closeEvening,
  'change-settings': changeSettings,
  'change-show': changeShow,
  'show-round': showRound,
  'add-logo': addLogo,
  'flip-logo': flipLogo,
  'remove-logo': removeLogo,

  'add-guest': addGuest,
  'import-guests': importGuests,
  'take-back-import': takeBackImport,
  'remove-guests': removeGuests,
  'edit-guest': editGuest,
  'rename-team': renameTeam,
  'mark-guest': markGuest,
  'merge-guests': mergeGuests,
  'check-in': checkIn,
  'take-back-check-in': takeBackCheckIn,
  'check-in-walk-in': checkInWalkIn,
  'name-guest': nameGuest,
  'join-queue': joinQueue,
  'queue-walk-in': queueWalkIn,
  'leave-queue': leaveQueue,

  'top-up': enterAtCashier,
  'take-back-top-up': enterAtCashier,
  adjust: enterAtCashier,
  'put-right': putRight,
  'chips-out': enterAtCashier,
  'chips-in': enterAtCashier,
  'final-count': enterAtCashier,
  'cash-out': enterAtCashier,
  reverse: reverseEntry,
  choose,

  'raise-money': raiseMoney,
  'change-cause': changeCause,
  donate,
  'pay-pledge': payPledge,
  'take-back-payment': takeBackPayment,
  'describe-donation': describeDonation,
  'correct-way': correctWay,
  'correct-donor': correctDonor,
  'reverse-donation': reverseDonation,
  'count-cash': countCash,

  'change-phones': changePhones,
  'give-code': giveCode,
  'mark-players': markPlayers,

  'take-over': takeOver,
  'remove-laptop': removeLaptop,
  'reclaim-guests': reclaimGuests,
  'set-cap': setCap,

  'start-final': startFinal,
  introduce,
  'end-final': endFinal,
  'drop-final': dropFinal,
  'go-to-stage': goToStage,
  'use-stage': useStage,
  'skip-prize': skipPrize,
  'start-countdown': startCountdown,
  'call-last-hands': callLastHands,
  'play-on': callOffClosing,
  'plan-prizes': planPrizes,
  'open-podium': openPodium,
  'reveal-place': revealPlace,
  'withdraw-podium': withdrawPodium,
  'show-award': showAward,
  'withdraw-award': withdrawAward,
  'add-prize': addPrize,
  'credit-donor': creditDonor,
  'remove-prize': removePrize,
  draw,
  'edit-prize': editPrize,
  'mark-absent': markAbsent,
  'mark-present': markPresent,
  'take-back-draw': takeBackDraw,
};

const OWN_COMMANDS: Deciders<OwnCommand> = {
  restore: afterRestore,
  print: printedNumbers,
  'save-file': noteFileSaved,
  'stack-for-lessons': stackForLessons,
  clock: followClock,
  award: giveAward,
  'open-file': openFile,
  'add-records': addRecords,
  'merge-table': afterMerge,
  'add-older-records': addOlderRecords,
  recount,
  'start-live': startLive,
  'end-live': endLive,
  'admit-laptop': admitLaptop,
  'join-live': joinLive,
  'dismiss-laptops': dismissLaptops,
  'keep-membership': keepMembership,
  'become-new-laptop': becomeNewLaptop,
  'upgrade-live': upgradeLive,
  'learn-address': learnAddress,
  'learn-of-removal': learnOfRemoval,
  'share-pin': sharePin,
  'after-trial': clearTrial,
  'follow-hub': followHub,
  'follow-final': followFinal,
  'follow-close': followClose,
  'pass-holds': passHolds,
  'tidy-table': tidyTable,
  'clear-table': clearTable,
  'catch-up': catchUp,
  'give-codes': giveCodes,
  'record-crowd': recordCrowd,
};

const DECIDERS = { ...EVENING_COMMANDS, ...OWN_COMMANDS };

export const isOwnCommand = ({ type }: AnyCommand): boolean => type in OWN_COMMANDS;

/** What a command would change, or a thrown refusal. */
export function decide(evening: Evening, command: AnyCommand, context: Context): Change | null {
  if (command.type === 'deal' && mustClose(evening))
    throw new Refused('wrong-moment', 'The evening is over for this laptop.');
  const change = isTableCommand(command)
    ? decideAtTable(evening, command, context.world)
    : (DECIDERS[command.type] as Handler<AnyCommand, Change | null>)(evening, command, context);
  if (!change) return null;
  if (command.type === 'undo' || command.type === 'void-round')
    requireNotPutRight(evening, change.round, context.records);
  const marked = withRaffle(evening, withPresence(evening, change, context));
  const leads = !(change.live ?? evening.live) || (change.main ?? evening.main);
  // Other live laptops have the prizes and the running order from the hub alone.
  if (!leads && (change.prizes ?? change.order) && change.open !== false && !isOwnCommand(command))
    requireMain(evening, 'That is done');
  const staged = leads ? withStage(evening, command.type, marked) : marked;
  return withEdits(evening, command.type, withCalls(evening, command, staged));
}
