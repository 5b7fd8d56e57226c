// Erasing an evening on this laptop, whether its own host or a hub has asked for it.
import { Refused, replyWith } from '../contract/refusal.ts';
import { isMain, requireStored } from '../core/evening.ts';
import { laptopsOf, type Laptop } from '../core/laptops/members.ts';
import type { Erasure } from '../storage/erasure/copies.ts';
import type { AppParts } from './app-parts.ts';

export function requirePast(
  { writer: { evening, store } }: AppParts,
  id: string,
  wish: string,
): void {
  if (evening?.id === id)
    throw new Refused('wrong-moment', `Close ${evening.settings.title} before you ${wish}.`);
  requireStored(store.pastEvenings().find((past) => past.id === id));
}

/** Reads what must be known of an evening before it is erased. One whose file is lost can tell nothing. */
export function tracesOf(
  { writer }: AppParts,
  id: string,
): { laptops: Laptop[]; trials: string[] } {
  const read = replyWith(() =>
    writer.read(id, (evening) => ({
      laptops: isMain(evening)
        ? laptopsOf(evening).filter((laptop) => laptop.id !== evening.ownLaptop.id)
        : [],
      trials: [...(evening.edits.get('trials')?.keys() ?? [])],
    })),
  );
  return read.ok ? read.value : { laptops: [], trials: [] };
}

export async function eraseHere(app: AppParts, { evening, what }: Erasure): Promise<void> {
  const { backups, databaseFile } = app;
  const { trials } = tracesOf(app, evening);
  if (app.writer.liveEvening?.id === evening) void app.laptops.stop();
  if (what === 'names') {
    await backups.idle();
    // The database is closed while names are erased, which no table in play could wait for.
    if (app.writer.evening)
      throw new Refused('wrong-moment', `Close ${app.writer.evening.settings.title} first.`);
    void app.laptops.stop();
    await databaseFile.eraseNames(evening);
  } else {
    // No backup may run meanwhile, since its reading would keep the old pages in the log.
    await backups.betweenBackups(async () => {
      requirePast(app, evening, 'delete it');
      app.writer.store.erase(evening);
      app.writer.forget(evening);
      databaseFile.erasures.add({ evening, what });
      backups.behind = true;
      await databaseFile.past.finishErasing();
      if (!app.writer.evening) databaseFile.past.clearScraps();
    });
  }
  // A trial run had the same guests, and is still in the backups.
  for (const trial of trials) databaseFile.erasures.add({ evening: trial, what: 'evening' });
}

/** Does what a hub has asked for. What cannot be done yet, as while another evening is open, is left for a later call. */
export async function followErasureOrders(app: AppParts): Promise<void> {
  const { erasureOrders, databaseFile } = app;
  if (erasureOrders.due.length === 0) return;
  await app.exclusively(async () => {
    for (const erasure of databaseFile.writer ? erasureOrders.due : []) {
      const { writer } = app;
      try {
        if (writer.evening?.id === erasure.evening) {
          while (writer.applyOwn({ type: 'clear-table' }));
          writer.apply({ type: 'close-session', id: app.dependencies.world.newId() });
        }
        if (writer.evening && erasure.what === 'names') continue;
        if (writer.store.pastEvenings().some(({ id }) => id === erasure.evening))
          await eraseHere(app, erasure);
        else databaseFile.erasures.add(erasure);
        erasureOrders.markDone(erasure);
      } catch (error) {
        if (!(error instanceof Refused)) app.dependencies.log.error('Could not erase', error);
      }
    }
  });
  app.publish();
  await databaseFile.erasures.finish();
}
