// The evening that a verb's files come to. It works on copies in memory, so changes no file.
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
import { fileOf } from '../storage/file-reader.ts';
import { conditionOf } from '../storage/inspection.ts';
import { eveningsOf } from '../storage/past/moved-evenings.ts';
import { knownOf } from '../storage/records.ts';
import { sqliteStore } from '../storage/sqlite-store.ts';
import { incomingFrom } from '../sync/incoming.ts';
import { mergeSteps } from '../sync/merge-steps.ts';
import { openFromFile } from '../sync/opened-file.ts';
import { usage } from './arguments.ts';
import { bytesOf, pathOf } from './named-file.ts';

const SQLITE = 'SQLite format 3';

const writerOn = (database: Connection): EveningWriter =>
  new EveningWriter(
    sqliteStore(() => database),
    realWorld,
  );

/** A refusal names the file, since there may be several. */
function about<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const why = isDamage(error) ? 'That database is damaged.' : (error as Error).message;
    throw new Refused('malformed', `Cannot read ${file}: ${why}`);
  }
}

async function eveningFile(file: string): Promise<EveningFile> {
  const bytes = await bytesOf(file, EVENING_FILE_MEGABYTES.packed * 2 ** 20);
  return about(file, () => unpackEvening(bytes).file);
}

/** The first of that name, or the first of all. */
function called<Each extends { title: string }>(evenings: readonly Each[], name?: string): Each {
  const found = evenings.find(({ title }) => !name || nameKey(title) === nameKey(name));
  if (found) return found;
  if (evenings.length === 0) throw new Refused('not-found', 'That file has no evenings.');
  const titles = evenings.map(({ title }) => `“${title}”`).join(', ');
  throw new Refused('not-found', `There is no evening called “${name}”. That file has ${titles}.`);
}

const soundCopyOf = (path: string): Connection =>
  copyInMemory(path, (database) => {
    const condition = conditionOf(database);
    if (condition === 'newer') throw new Error('A newer Seven Boxes saved it.');
    if (typeof condition === 'object') throw new Error('That database is damaged.');
  });

function storedEvening(file: string, name?: string): { database: Connection; id: string } {
  const database = about(file, () => soundCopyOf(pathOf(file)));
  const openFirst = eveningsOf(database, pathOf(file)).sort(
    (a, b) => Number(a.closedAt !== null) - Number(b.closedAt !== null),
  );
  const { id, title, path } = called(openFirst, name);
  if (path === pathOf(file)) return { database, id };
  if (!existsSync(path))
    throw new Refused('not-found', `${title} is in ${path}, which is missing.`);
  return { database: about(path, () => soundCopyOf(path)), id };
}

type Export = (evening: Evening, history: History) => string;

async function exported(
  file: string,
  tables: readonly string[],
  name: string | undefined,
  write: Export,
): Promise<string> {
  const isDatabase = (await bytesOf(file, SQLITE.length - 1)).toString() === SQLITE;
  const stored = isDatabase && storedEvening(file, name);
  if (stored && tables.length === 0) return writerOn(stored.database).read(stored.id, write);

  const evening = stored
    ? requireStored(fileOf(stored.database, stored.id))
    : await eveningFile(file);
  called([evening.settings], name);
  const database = openDatabase(':memory:');
  const writer = writerOn(database);
  about(file, () => openFromFile(writer, { file: evening }));
  for (const table of tables) {
    const theirs = await eveningFile(table);
    about(table, () => {
      const steps = mergeSteps(
        writer,
        incomingFrom(knownOf(database, theirs.id, theirs.own.table), theirs),
      );
      for (let step = steps.next(); ; step = steps.next())
        if (step.done) return console.error(step.value);
    });
  }
  return writer.read(evening.id, write);
}

function parsed(args: string[]): { positionals: string[]; values: { evening?: string } } | null {
  try {
    return parseArgs({ args, options: { evening: { type: 'string' } }, allowPositionals: true });
  } catch {
    return null;
  }
}

export async function printExport(verb: string, args: string[], write: Export): Promise<void> {
  const { positionals: [file, ...tables] = [], values } = parsed(args) ?? {};
  if (!file) throw usage(`${verb} FILE [TABLE.sevenboxes…] [--evening NAME]`);
  process.stdout.write(await exported(file, tables, values?.evening, write));
}
