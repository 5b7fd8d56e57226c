import { randomBytes } from 'node:crypto';
import { parse } from '../../contract/fields.ts';
import { Refused } from '../../contract/refusal.ts';
import { isMain, requireMain, type Evening } from '../../core/evening.ts';
import { requireLive, type Live } from '../../core/laptops/live.ts';
import { membersOf, staffAtWork } from '../../core/laptops/members.ts';
import { valueOf } from '../../core/records/edits.ts';
import type { EveningRecord } from '../../core/records/record.ts';
import { recordsIn } from '../../evening/older/records.ts';
import type { Store } from '../../evening/store.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { hubsClose } from '../../features/laptops/sign-off.ts';
import { isDamage } from '../../storage/failures.ts';
import { replaceTrial } from '../../sync/trial.ts';
import {
  joinWithWelcome,
  keepOwnCopy,
  membershipRecords,
  ownCopyOf,
  welcomeSchema,
} from '../../sync/welcome.ts';
import type { App } from '../app.ts';
import { recordPin } from '../recorded-pin.ts';
import type { Runner } from '../runner.ts';

async function switchOn(app: App): Promise<void> {
  await app.laptops.load();
  const evening = app.writer.requireOpen();
  // A hub that was switched off may still be waiting for the others to sign off.
  if (evening.main && evening.live && hubsClose(evening))
    app.writer.applyOwn({ type: 'dismiss-laptops', dismissed: false });
  else {
    recordPin(app, evening);
    const key = randomBytes(32).toString('hex');
    app.writer.applyOwn({ type: 'start-live', key, device: app.device.id });
  }
  await app.laptops.requiredLink.network.showCode();
}

export const switchLaptops: Runner<'more-laptops'> = async (app, { id, on }) => {
  if (on) return switchOn(app);
  const evening = app.writer.requireOpen();
  requireLive(evening);
  if (!evening.main)
    return void app.apply(
      { role: 'dealer', staff: null, worksOn: 'real' },
      { type: 'close-session', id },
      {},
    );
  const hasEnded = membersOf(evening).length === 1 && app.writer.applyOwn({ type: 'end-live' });
  if (!hasEnded) app.writer.applyOwn({ type: 'dismiss-laptops', dismissed: true });
};

/** Backs up this laptop's own copy of an evening, which is about to be replaced, and gives its records. */
async function backUpOwnCopy(app: App, evening: string): Promise<EveningRecord[]> {
  if (!app.writer.store.pastEvenings().some(({ id }) => id === evening)) return [];
  await app.backups.make('file');
  const { store } = app.writer;
  store.atomically(() => store.load(evening));
  const file = store.file(evening);
  return ownCopyOf(store, evening, file ? recordsIn(file) : []);
}

export const joinEvening: Runner<'join-evening'> = async (app, { address, code, job }) => {
  app.writer.requireNoneOpen();
  await app.laptops.load();
  const [{ version }, device] = [app.dependencies, app.device.id];
  const welcome = parse(
    welcomeSchema,
    await app.laptops.looking.pair({ address, code, job, device, version }),
  );
  app.laptops.stopLooking();
  await app.exclusively(async () => {
    const { erasures } = app.databaseFile;
    const ownCopy = await backUpOwnCopy(app, welcome.evening);
    if (app.writer.evening?.id !== welcome.evening) app.writer.requireNoneOpen();
    const stopped = app.laptops.stop();
    joinWithWelcome(app.writer, { welcome, device, ownCopy });
    // The names are coming back, with the host's consent.
    erasures.forget([welcome.evening]);
    await stopped;
  });
};

export const clearTrialRun: Runner<'clear-trial'> = async (app) => {
  if (app.practice ?? app.rehearsal)
    throw new Refused('wrong-moment', 'Leave the practice table first.');
  await app.exclusively(async () => {
    const evening = app.writer.requireOpen();
    requireMain(evening, 'A trial run is cleared');
    await app.backups.make('file');
    replaceTrial(app.writer);
  });
  return 'The trial run is cleared. The guests, their cards and the set-up are as they were.';
};

/** If the database is too damaged to give its records, the other laptops still have all that were sent. */
function readableRecords(store: Store, evening: string): EveningRecord[] {
  try {
    return ownCopyOf(store, evening);
  } catch (error) {
    if (isDamage(error)) return [];
    throw error;
  }
}

/** A backup may be from before the host ended a staff device's key. */
function endKeysAgain(writer: EveningWriter, before: Evening): void {
  const { evening, context } = writer;
  for (const { id: device } of evening && isMain(evening) ? staffAtWork(evening) : [])
    if (valueOf(before.edits, 'staffKey', device) === null)
      writer.apply({ type: 'end-key', id: context.world.newId(), device });
}

/**
 * A restore leaves a live laptop in its evening, even if the backup is from before it was live. Gives what the
 * restored evening knew of its laptop, if it is live.
 */
export async function restoreWithMembership(app: App, incoming: string): Promise<Live | null> {
  const { databaseFile } = app;
  const { liveEvening: before, store } = databaseFile.writer ?? {};
  const replaced = databaseFile.writer?.evening ?? databaseFile.writer?.closed;
  const live = before?.live;
  const ownCopy = live && store ? readableRecords(store, before.id) : [];
  const stopped = app.laptops.stop();
  await databaseFile.replaceWith(incoming);
  const { writer } = databaseFile;
  const after = writer?.evening;
  if (live && after?.id === before.id) {
    // At the hub after the close, a restore may be meant to go back to before a trial run.
    if ((before.open || !before.main) && after.ownLaptop.id === before.ownLaptop.id) {
      const records = membershipRecords(before, 'holder', 'closed', 'signedOff');
      writer?.applyOwn({ type: 'keep-membership', live, records });
      if (!before.open) writer?.applyOwn({ type: 'follow-close' });
    }
    if (writer?.liveEvening)
      writer.store.atomically(() =>
        keepOwnCopy(writer.store, { evening: after.id, laptop: before.ownLaptop.id }, ownCopy),
      );
  }
  if (writer && replaced) endKeysAgain(writer, replaced);
  await stopped;
  return writer?.evening?.live ?? null;
}
