// Another laptop's file, opened or merged. A backup comes first, since neither has an undo.
import { setImmediate as otherWork } from 'node:timers/promises';
import type { FileSummary } from '../contract/laptops/files.ts';
import { Refused } from '../contract/refusal.ts';
import { mergeSteps } from '../sync/merge-steps.ts';
import { openFromFile } from '../sync/opened-file.ts';
import type { App } from './app.ts';
import type { Runner } from './runner.ts';

/** What opening a file would lose is counted against this laptop's copy, which may have been moved. */
export async function summariseEveningFile(app: App, bytes: Uint8Array): Promise<FileSummary> {
  const { fileJobs } = app.dependencies;
  const { file, past, writer, erasures } = app.databaseFile;
  // With an evening open, a file can only be merged into that one.
  const mayBeMoved = writer && !writer.evening && past.list().length > 0;
  const moved = mayBeMoved ? past.find((await fileJobs.unpack(bytes, [])).id) : undefined;
  const summary = await fileJobs.summarise(
    (moved && past.findWhole(moved)) ?? file,
    bytes,
    app.device.id,
  );
  const erased = (['names', 'evening'] as const).find((what) =>
    erasures.of(what).includes(summary.evening),
  );
  return { ...summary, erased: erased ?? null };
}

export const openEveningFile: Runner<'open-evening'> = async (app, { bytes, table }) => {
  const { erasures } = app.databaseFile;
  const file = await app.dependencies.fileJobs.unpack(bytes, erasures.of('names'));
  await app.exclusively(async () => {
    await app.backups.make('file');
    if (!app.writer.evening) void app.laptops.stop();
    openFromFile(app.writer, { file, table, device: app.device.id });
    erasures.forget(erasures.of('evening').filter((id) => id === file.id));
  });
};

async function merge(app: App, bytes: Uint8Array): Promise<string> {
  const { id } = app.writer.requireOpen();
  const nameless = app.databaseFile.erasures.of('names');
  const incoming = await app.dependencies.fileJobs.compare(app.databaseFile.file, bytes, nameless);
  if (incoming.evening === id && incoming.records.length > 0) await app.backups.make('file');
  const steps = mergeSteps(app.writer, incoming);
  let step = steps.next();
  try {
    for (; !step.done; step = steps.next()) await otherWork();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const [why] = error.message.split('. ');
    throw new Refused(
      error.code,
      `Only part of that file was merged. ${why}. Merge it again to add the rest.`,
    );
  }
  const stayErased = '\nThe names stay erased here, but that file may still have them.';
  return step.value + (nameless.includes(id) ? stayErased : '');
}

export const mergeEveningFile: Runner<'merge-table'> = (app, { bytes }) =>
  app.exclusively(() => merge(app, bytes));
