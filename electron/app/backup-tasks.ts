import { counted } from '../contract/figures.ts';
import { Refused } from '../contract/refusal.ts';
import { failureWords } from '../storage/failures.ts';
import type { App } from './app.ts';
import { restoreWithMembership } from './laptops/tasks.ts';
import type { Runner } from './runner.ts';

export async function backUpNow(app: App): Promise<string | null> {
  const { backups, databaseFile } = app;
  await app.exclusively(async () => {
    if (!databaseFile.writer)
      throw new Refused('wrong-moment', 'There is nothing open to back up.');
    await backups.make('request');
  });
  await backups.mirror();
  return backups.view.warning ? null : 'Backed up, and the copy has passed its check.';
}

async function findBackup({ backups, databaseFile }: App, name: string): Promise<string> {
  const copies = (await backups.files()).filter((copy) => copy.name === name);
  // Where both folders have the backup, one copy may be good although the other is not.
  for (const { path } of copies.slice(0, -1)) if (await databaseFile.canRestore(path)) return path;
  const last = copies.at(-1);
  if (!last) throw new Refused('not-found', 'That backup is no longer there.');
  return last.path;
}

/** Fetches the past evenings that the backup lists, and gives what to tell the host. */
async function gatherPast(app: App, source: string): Promise<string> {
  try {
    const lacking = await app.databaseFile.past.gather(source);
    if (lacking === 0) return 'The backup is restored.';
    return `The backup is restored, without ${counted(lacking, 'past evening')} that it lists. Past evenings are in the folder “evenings”, which must be beside the backup’s file.`;
  } catch (error) {
    app.dependencies.log.error('Could not fetch the past evenings', error);
    return `The backup is restored, but not every past evening could be copied, because ${failureWords(error)}.`;
  }
}

/** A deleted evening that a restore has brought back no longer counts as deleted. Gives their titles. */
function forgetDeletions({ writer, databaseFile: { erasures } }: App): string[] {
  const { evening, store } = writer;
  const open = evening ? [{ id: evening.id, title: evening.settings.title }] : [];
  const deleted = erasures.of('evening');
  const restored = [...open, ...store.pastEvenings()].filter(({ id }) => deleted.includes(id));
  erasures.forget(restored.map(({ id }) => id));
  return restored.map(({ title }) => title);
}

async function restoreFrom(app: App, source: string): Promise<string | null> {
  // The backup is fetched first, so that a stick that hangs holds up nothing else.
  const { incoming, hadNames } = await app.databaseFile.fetch(source);
  const live = await app.exclusively(() => restoreWithMembership(app, incoming));
  // If the restored database would not open, the screen says why.
  if (!app.databaseFile.writer) return null;
  const restored = forgetDeletions(app);

  return [
    // Past evenings are fetched after the swap, so that the table is dealing again while they are copied.
    await gatherPast(app, source),
    ...(live?.device === app.device.id
      ? ['What the other laptops have of the evening comes back from them.']
      : []),
    ...(live && live.device !== app.device.id
      ? [
          'This laptop joins the evening under a new number. If the backup is the hub’s, take over under Laptops.',
        ]
      : []),
    ...(hadNames
      ? ['Names that you had erased stay erased here, but are still in that file.']
      : []),
    ...restored.map((title) => `${title}, which you had deleted, is back with its guests’ names.`),
  ].join(' ');
}

export const restore: Runner<'restore'> = async (app, { backup }, desktop) => {
  const source = await (backup === undefined ? desktop.askForBackup() : findBackup(app, backup));
  return source && app.backups.whileRestoring(() => restoreFrom(app, source));
};

export const chooseSecondFolder: Runner<'choose-second-folder'> = async (app, _, desktop) => {
  const folder = await desktop.askForFolder('Choose a second folder for backups');
  if (!folder) return null;
  await app.backups.setSecondFolder(folder);
  return backUpNow(app);
};

export const openAgain: Runner<'start-afresh' | 'try-again'> = (app, { type }) =>
  app.exclusively(async () => {
    if (!app.databaseFile.writer) await app.databaseFile.open({ afresh: type === 'start-afresh' });
  });
