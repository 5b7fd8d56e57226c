// Who may start each task, and what carries it out.
import type { Request, Task } from '../contract/requests.ts';
import { ANY_LAPTOP, DEALER } from '../core/permissions.ts';
import type { App } from './app.ts';
import { giveEarnedAward } from './awards.ts';
import { backUpNow, chooseSecondFolder, openAgain, restore } from './backup-tasks.ts';
import { requireDesktop, type Caller } from './caller.ts';
import { deleteEvening, eraseNames } from './erasure-tasks.ts';
import { mergeEveningFile, openEveningFile } from './evening-files.ts';
import { EXPORT_RUNNERS } from './exports.ts';
import { CHECK_RUNNERS } from './laptop-check/tasks.ts';
import { clearTrialRun, joinEvening, switchLaptops } from './laptops/tasks.ts';
import { guardChips, removePin, setPin } from './pin-tasks.ts';
import type { Runner, TaskDeclarations } from './runner.ts';

export const TASKS: TaskDeclarations = {
  ...EXPORT_RUNNERS,
  ...CHECK_RUNNERS,
  'set-firm': { from: DEALER, pin: 'look', run: (app, { firm }) => app.firm.save({ name: firm }) },
  'open-evening': { from: DEALER, pin: 'once', run: openEveningFile },
  'merge-table': { from: DEALER, pin: 'tables', run: mergeEveningFile },
  'delete-evening': { from: ANY_LAPTOP, pin: 'once', run: deleteEvening },
  'erase-names': { from: ANY_LAPTOP, pin: 'once', run: eraseNames },
  'forget-erasure': {
    from: DEALER,
    pin: 'once',
    run: ({ erasureOrders }, { device }) => erasureOrders.forget(device),
  },
  'give-award': { from: DEALER, pin: 'prizes', run: giveEarnedAward },
  projector: { from: ANY_LAPTOP, run: (_, { order }, desktop) => desktop.orderProjector(order) },
  'start-practice': { from: DEALER, run: (app, { game }) => app.startPractice(game) },
  'leave-practice': { from: DEALER, run: (app) => app.leavePractice() },
  rehearse: {
    from: DEALER,
    run: (app, { phones }) => app.rehearse(() => (phones ? app.networkSettings.value : null)),
  },
  'leave-rehearsal': { from: DEALER, run: (app) => app.leaveRehearsal() },
  'more-laptops': { from: ANY_LAPTOP, pin: 'laptops', run: switchLaptops },
  'show-code': {
    from: DEALER,
    pin: 'laptops',
    run: ({ laptops }) => laptops.requiredLink.network.showCode(),
  },
  'invite-staff': { from: DEALER, pin: 'laptops', run: (app, { job }) => app.inviteStaff(job) },
  'join-evening': { from: DEALER, pin: 'laptops', run: joinEvening },
  'clear-trial': { from: DEALER, pin: 'once', run: clearTrialRun },
  'look-for-hub': {
    from: ANY_LAPTOP,
    run: ({ laptops }, { address }) => laptops.requiredLink.network.lookAt(address),
  },
  'choose-adapter': {
    from: ANY_LAPTOP,
    pin: 'laptops',
    run: ({ networkSettings }, { adapter }) =>
      networkSettings.save({ ...networkSettings.value, adapter: adapter ?? undefined }),
  },
  'back-up-now': { from: DEALER, pin: 'once', run: backUpNow },
  'set-backup-minutes': {
    from: DEALER,
    pin: 'once',
    run: ({ backups }, { minutes }) => backups.setMinutes(minutes),
  },
  'choose-second-folder': { from: DEALER, pin: 'once', run: chooseSecondFolder },
  'forget-second-folder': {
    from: DEALER,
    pin: 'once',
    run: ({ backups }) => backups.setSecondFolder(null),
  },
  restore: { from: DEALER, pin: 'once', run: restore },
  'start-afresh': { from: DEALER, pin: 'once', run: openAgain },
  'try-again': { from: ANY_LAPTOP, run: openAgain },
  'set-pin': { from: DEALER, pin: 'once', run: setPin },
  'remove-pin': { from: DEALER, pin: 'once', run: removePin },
  'guard-chips': { from: DEALER, pin: 'once', run: guardChips },
  lock: { from: ANY_LAPTOP, run: ({ padlock }) => padlock.lock() },
};

export const isTask = (request: Request): request is Task => request.type in TASKS;

export const runTask = (app: App, task: Task, caller: Caller): unknown =>
  (TASKS[task.type].run as Runner<Task['type']>)(app, task, requireDesktop(caller));
