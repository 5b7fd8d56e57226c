// Deleting an evening, or only its guests' names, from every copy that the app has made.
import { counted } from '../contract/figures.ts';
import { Refused } from '../contract/refusal.ts';
import { requireStored } from '../evening/objections.ts';
import type { Reach } from '../storage/erasure/erasures.ts';
import type { App } from './app.ts';
import type { Runner } from './runner.ts';

const LISTED = 3;

/** What was done, and then a line for each place that was not reached. */
function report(done: string, { erased, deleted, failed, away }: Reach): string {
  const copies = erased > 0 ? `, here and in ${counted(erased, 'other copy', 'other copies')}` : '';
  const damaged =
    deleted > 0 ? ` ${counted(deleted, 'damaged copy was', 'damaged copies were')} deleted.` : '';
  return [
    `${done}${copies}.${damaged}`,
    ...away.map(
      (path) => `The backups in ${path}, which is not there. Plug it in, and they will be done.`,
    ),
    ...failed
      .slice(0, LISTED)
      .map((path) => `${path}, which could not be changed. It will be tried again.`),
    ...(failed.length > LISTED
      ? [`${counted(failed.length - LISTED, 'more file')} like those.`]
      : []),
    'Anything that you exported, printed or saved as an evening’s file, and backups that you copied.',
    'Any other laptop that has had this evening.',
  ].join('\n');
}

function requirePast({ writer: { state, store } }: App, id: string, wish: string): void {
  if (state?.evening.id === id)
    throw new Refused('wrong-moment', `Close ${state.evening.settings.title} before you ${wish}.`);
  requireStored(store.pastEvenings().find((past) => past.id === id));
}

export const deleteEvening: Runner<'delete-evening'> = async (app, { evening }) => {
  const { backups, databaseFile } = app;
  // Not beside a backup, whose reading would keep the old pages in the log.
  await app.exclusively(() =>
    backups.between(async () => {
      requirePast(app, evening, 'delete it');
      app.writer.store.erase(evening);
      app.writer.closed = null;
      databaseFile.erasures.add({ evening, what: 'evening' });
      backups.behind = true;
      await databaseFile.past.finishErasing();
      if (!app.writer.state) databaseFile.past.clearScraps();
    }),
  );
  return report('The evening is deleted', await databaseFile.erasures.finish());
};

export const eraseNames: Runner<'erase-names'> = async (app, { evening }) => {
  const { backups, databaseFile } = app;
  await app.exclusively(async () => {
    await backups.idle();
    requirePast(app, evening, 'erase its names');
    // The database is closed for it, which no table in play could wait for.
    if (app.writer.state)
      throw new Refused('wrong-moment', `Close ${app.writer.state.evening.settings.title} first.`);
    await databaseFile.eraseNames(evening);
  });
  return report('The names are erased', await databaseFile.erasures.finish());
};
