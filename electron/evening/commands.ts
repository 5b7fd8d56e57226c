// Which function decides each command. None of them changes anything: the writer commits what they give.
import type { Command } from '../contract/requests/commands.ts';
import type { Job } from '../contract/views/laptops.ts';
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
import { changeCause, raiseMoney } from './donations/cause.ts';
import { countCash, describeDonation, donate } from './donations/commands.ts';
import { correctDonor, correctWay, reverseDonation } from './donations/corrections.ts';
import { payPledge, takeBackPayment } from './donations/pledges.ts';
import type { Evening } from './evening.ts';
import { addGuest, editGuest, markGuest, mergeGuests, printedNumbers } from './guests/commands.ts';
import { checkIn, checkInWalkIn, nameGuest, takeBackCheckIn } from './guests/door.ts';
import { takeBackImport } from './guests/past-imports.ts';
import { withPresence } from './guests/presence.ts';
import { joinQueue, leaveQueue, queueWalkIn } from './guests/queue.ts';
import { removeGuests } from './guests/removal.ts';
import { importGuests } from './guests/revision.ts';
import { renameTeam } from './guests/teams.ts';
import { afterRestore, closeEvening, reopenEvening, startEvening } from './lifecycle.ts';
import { followClosing, receive, type HubsClosing, type Received } from './live/following.ts';
import {
  admitLaptop,
  endLive,
  joinLive,
  removeLaptop,
  setCap,
  shareValue,
  startLive,
  type Start,
  type Welcome,
} from './live/membership.ts';
import {
  catchUp,
  passHolds,
  reclaimGuests,
  takeOver,
  tidyTable,
  type Wanted,
} from './live/moving-guests.ts';
import type { Value } from './live/values.ts';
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
import { addOlderRecords, recount } from './transfer/older/upgrading.ts';
import { openFile } from './transfer/opening.ts';
import { addRecords } from './transfer/receiving.ts';
import { choose } from './transfer/records/conflicts.ts';
import type { EveningRecord } from './transfer/records/record.ts';

/** What the app does for itself, or as part of a task. No page can send these. */
export type OwnCommand =
  | { readonly type: 'restore' }
  | { readonly type: 'print' }
  | { readonly type: 'save-file' }
  | { readonly type: 'stack-for-lessons' }
  | { readonly type: 'clock'; readonly jump?: number }
  | { readonly type: 'award'; readonly award?: Award }
  | { readonly type: 'open-file'; readonly file: EveningFile; readonly table?: number }
  | { readonly type: 'add-records'; readonly records: readonly EveningRecord[] }
  | { readonly type: 'merge-table'; readonly incoming: Incoming; readonly before: BeforeMerge }
  | { readonly type: 'add-older-records'; readonly file: EveningFile }
  | { readonly type: 'recount'; readonly guest: string }
  | ({ readonly type: 'start-live' } & Start)
  | { readonly type: 'end-live' }
  | {
      readonly type: 'admit-laptop';
      readonly laptop: string;
      readonly job: Job;
      readonly key: string;
    }
  | {
      readonly type: 'join-live';
      readonly welcome: Welcome;
      readonly records: readonly EveningRecord[];
    }
  | { readonly type: 'share'; readonly value: Value }
  | { readonly type: 'receive'; readonly updates: readonly Received[] }
  | ({ readonly type: 'follow-closing' } & HubsClosing)
  | ({ readonly type: 'pass-holds'; readonly to: string } & Wanted)
  | { readonly type: 'tidy-table'; readonly records: readonly EveningRecord[] }
  | { readonly type: 'catch-up' }
  | { readonly type: 'give-codes' }
  | { readonly type: 'record-crowd'; readonly facts: readonly CrowdFact[] };

export type AnyCommand = Command | (OwnCommand & { readonly id: string });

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
  // It is stored, and no more: the checks ask whether a file has gone to another laptop.
  'save-file': () => ({}),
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
  share: shareValue,
  receive,
  'follow-closing': followClosing,
  'pass-holds': passHolds,
  'tidy-table': tidyTable,
  'catch-up': catchUp,
  'give-codes': giveCodes,
  'record-crowd': recordCrowd,
};

const DECIDERS = { ...EVENING_COMMANDS, ...OWN_COMMANDS };

export const isOwnCommand = ({ type }: AnyCommand): boolean => type in OWN_COMMANDS;

/** What a command would change, or a thrown refusal. */
export function decide(evening: Evening, command: AnyCommand, context: Context): Change | null {
  const change = isTableCommand(command)
    ? decideAtTable({ evening, table: context.table }, command, context.world)
    : (DECIDERS[command.type] as Handler<AnyCommand, Change | null>)(evening, command, context);
  if (!change) return null;
  if (command.type === 'undo' || command.type === 'void-round')
    requireNotPutRight(evening, change.round, context.records);
  const marked = withRaffle(evening, withPresence(evening, change, context));
  if (!(change.live ?? evening.live) || (change.main ?? evening.main))
    return withStage({ evening, table: context.table }, command.type, marked);
  // Other live laptops have the prizes and the running order from the hub alone.
  if ((change.prizes ?? change.order) && change.open !== false && !isOwnCommand(command))
    requireMain(evening, context.table, 'That is done');
  return marked;
}
