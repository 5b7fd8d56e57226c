// Reads and merges the files that a verb is given. The work is done in memory, so no file is changed.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { EVENING_FILE_MEGABYTES } from '../contract/limits.ts';
import { Refused } from '../contract/refusal.ts';
import { requireStored, type Evening } from '../core/evening.ts';
import { nameKey } from '../core/guests/names.ts';
import type { History } from '../core/history.ts';
import type { EveningFile } from '../evening/evening-file.ts';
import { EveningWriter } from '../evening/writer.ts';
import { unpackEvening } from '../files/evening-archive.ts';
import { realWorld } from '../real-world.ts';
import { copyInMemory, openDatabase, type Connection } from '../storage/database.ts';
import { isDamage } from '../storage/failures.ts';
import { readAsFile } from '../storage/file-reader.ts';
import { checkCondition } from '../storage/inspection.ts';
import { listEvenings } from '../storage/past/moved-evenings.ts';
import { readKnown } from '../storage/records.ts';
import { sqliteStore } from '../storage/sqlite-store.ts';
import { incomingFrom } from '../sync/incoming.ts';
import { mergeSteps } from '../sync/merge-steps.ts';
import { openFromFile } from '../sync/opened-file.ts';
import { readNamedFile, resolveNamedFile } from './named-file.ts';
import { clearProgress, showProgress } from './progress.ts';
import { usage } from './usage.ts';

const SQLITE = 'SQLite format 3';

const writerOn = (database: Connection): EveningWriter =>
  new EveningWriter(
    sqliteStore(() => database),
    realWorld,
  );

/** A refusal names the file, since there may be several. */
function blameFile<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const why = isDamage(error) ? 'That database is damaged.' : (error as Error).message;
    throw new Refused('malformed', `Cannot read ${file}: ${why}`);
  }
}

async function readEveningFile(file: string): Promise<EveningFile> {
  const bytes = await readNamedFile(file, EVENING_FILE_MEGABYTES.packed * 2 ** 20);
  return blameFile(file, () => unpackEvening(bytes).file);
}

/** Gives the first evening of that name or, with no name, the first of all. */
function findByTitle<Item extends { title: string }>(evenings: Item[], name?: string): Item {
  const found = evenings.find(({ title }) => !name || nameKey(title) === nameKey(name));
  if (found) return found;
  if (evenings.length === 0) throw new Refused('not-found', 'That file has no evenings.');
  const titles = evenings.map(({ title }) => `“${title}”`).join(', ');
  throw new Refused('not-found', `There is no evening called “${name}”. That file has ${titles}.`);
}

const loadSoundCopy = (path: string): Connection =>
  copyInMemory(path, (database) => {
    const condition = checkCondition(database);
    if (condition === 'newer') throw new Error('A newer Seven Boxes saved it.');
    if (typeof condition === 'object') throw new Error('That database is damaged.');
  });

function loadStoredEvening(file: string, name?: string): { database: Connection; id: string } {
  const database = blameFile(file, () => loadSoundCopy(resolveNamedFile(file)));
  const openFirst = listEvenings(database, resolveNamedFile(file)).sort(
    (a, b) => Number(a.closedAt !== null) - Number(b.closedAt !== null),
  );
  const { id, title, path } = findByTitle(openFirst, name);
  if (path === resolveNamedFile(file)) return { database, id };
  if (!existsSync(path))
    throw new Refused('not-found', `${title} is in ${path}, which is missing.`);
  return { database: blameFile(path, () => loadSoundCopy(path)), id };
}

type Export = (evening: Evening, history: History) => string;

async function buildExport(
  file: string,
  tables: readonly string[],
  name: string | undefined,
  write: Export,
): Promise<string> {
  const isDatabase = (await readNamedFile(file, SQLITE.length - 1)).toString() === SQLITE;
  const stored = isDatabase && loadStoredEvening(file, name);
  if (stored && tables.length === 0) return writerOn(stored.database).read(stored.id, write);

  const evening = stored
    ? requireStored(readAsFile(stored.database, stored.id))
    : await readEveningFile(file);
  findByTitle([evening.settings], name);
  const database = openDatabase(':memory:');
  const writer = writerOn(database);
  showProgress('Checking the books');
  blameFile(file, () => openFromFile(writer, { file: evening }));
  for (const table of tables) {
    showProgress('Merging');
    const theirs = await readEveningFile(table);
    const report = blameFile(table, () => {
      const known = readKnown(database, theirs.id, theirs.own.table);
      const steps = mergeSteps(writer, incomingFrom(known, theirs));
      for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
    });
    clearProgress();
    console.error(report);
  }
  return writer.read(evening.id, write);
}

function parseOptions(args: string[]): { files: string[]; name?: string } {
  const options = { evening: { type: 'string' } } as const;
  try {
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    return { files: positionals, name: values.evening };
  } catch {
    return { files: [] };
  }
}

export async function printExport(verb: string, args: string[], write: Export): Promise<void> {
  const { files, name } = parseOptions(args);
  const [file, ...tables] = files;
  if (!file) throw usage(`${verb} FILE [TABLE.sevenboxes…] [--evening NAME]`);
  const text = await buildExport(file, tables, name, write);
  clearProgress();
  process.stdout.write(text);
}
