import type { Request, Task } from '../contract/requests.ts';
import { giveEarnedAward } from './awards.ts';
import { backUpNow, chooseSecondFolder, openAgain, restore } from './backup-tasks.ts';
import { deleteEvening, eraseNames } from './erasure-tasks.ts';
import { mergeEveningFile, openEveningFile } from './evening-files.ts';
import { exportAll, exportFile } from './exports.ts';
import { clearTrialRun, joinEvening, switchLaptops } from './laptops/tasks.ts';
import { guardChips, removePin, setPin } from './pin-tasks.ts';
import type { Runner } from './runner.ts';

const TASKS: { [Type in Task['type']]: Runner<Type> } = {
  'export-totals': exportFile,
  'export-donations': exportFile,
  export: exportFile,
  'export-all': exportAll,
  'set-firm': (app, { firm }) => app.firm.rename(firm),
  'save-evening': exportFile,
  'open-evening': openEveningFile,
  'merge-table': mergeEveningFile,
  'delete-evening': deleteEvening,
  'erase-names': eraseNames,
  'give-award': giveEarnedAward,

  projector: (_, { order }, desktop) => desktop.orderProjector(order),
  'start-practice': (app) => app.startPractice(),
  'leave-practice': (app) => app.leavePractice(),
  rehearse: (app, { phones }) => app.rehearse(phones),
  'leave-rehearsal': (app) => app.leaveRehearsal(),

  'more-laptops': switchLaptops,
  'show-code': ({ laptops }) => laptops.requiredLink.network.showCode(),
  'join-evening': joinEvening,
  'clear-trial': clearTrialRun,
  'forget-erasure': ({ erasureOrders }, { device }) => erasureOrders.forget(device),
  'look-for-hub': ({ laptops }, { address }) => laptops.requiredLink.network.lookAt(address),
  'choose-adapter': ({ networkSettings }, { adapter }) => networkSettings.chooseAdapter(adapter),

  'back-up-now': backUpNow,
  'set-backup-minutes': ({ backups }, { minutes }) => backups.setMinutes(minutes),
  'choose-second-folder': chooseSecondFolder,
  'forget-second-folder': ({ backups }) => backups.setSecondFolder(null),
  restore,
  'start-afresh': openAgain,
  'try-again': openAgain,

  'set-pin': setPin,
  'remove-pin': removePin,
  'guard-chips': guardChips,
  lock: ({ pin }) => pin.lock(),
};

export const isTask = (request: Request): request is Task => request.type in TASKS;

export const runTask: Runner<Task['type']> = (app, task, desktop) =>
  (TASKS[task.type] as typeof runTask)(app, task, desktop);
