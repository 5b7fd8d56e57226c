// Deleting an evening, or only its guests' names, from every copy that the app has made.
import { counted } from '../contract/figures.ts';
import type { ErasureOwed } from '../contract/laptops/views.ts';
import type { ErasureReport } from '../storage/erasure/erasures.ts';
import { eraseHere, requirePast, tracesOf } from './local-erasure.ts';
import type { Runner } from './runner.ts';

const LISTED = 3;

/** The report says what was done, and then has a line for each place that was not reached. */
function describeErasure(
  done: string,
  { erased, deleted, failed, away }: ErasureReport,
  laptops: readonly ErasureOwed[],
): string {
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
    ...laptops.map(({ name }) => `${name}, which will be done when it is next heard from.`),
    'Any laptop that has had this evening only as a file.',
  ].join('\n');
}

export const deleteEvening: Runner<'delete-evening'> = async (app, { evening }) => {
  requirePast(app, evening, 'delete it');
  const erasure = { evening, what: 'evening' } as const;
  const answering = app.laptops.answeringDevices(evening);
  app.erasureOrders.give(erasure, tracesOf(app, evening).laptops);
  // The other laptops are told first, since the key by which they are reached goes with the evening.
  await app.laptops.deliverErasure(evening, answering);
  await app.exclusively(() => eraseHere(app, erasure));
  return describeErasure(
    'The evening is deleted',
    await app.databaseFile.erasures.finish(),
    app.erasureOrders.owedOf(evening),
  );
};

export const eraseNames: Runner<'erase-names'> = async (app, { evening }) => {
  const erasure = { evening, what: 'names' } as const;
  const answering = app.laptops.answeringDevices(evening);
  await app.exclusively(async () => {
    requirePast(app, evening, 'erase its names');
    const { laptops } = tracesOf(app, evening);
    await eraseHere(app, erasure);
    app.erasureOrders.give(erasure, laptops);
  });
  const reach = await app.databaseFile.erasures.finish();
  await app.laptops.deliverErasure(evening, answering);
  return describeErasure('The names are erased', reach, app.erasureOrders.owedOf(evening));
};
