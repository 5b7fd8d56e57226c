// A small JSON file beside the database, for what must outlast a restore.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import type { z } from 'zod';
import { Refused } from '../contract/refusal.ts';
import { errorCodeOf, failureWords } from './failures.ts';

/** A virus scanner needs time to let go of a new file. The wait is short, because the table waits too. */
const RETRY_MS = 250;

export function readSettings<Settings>(
  path: string,
  schema: z.ZodType<Settings>,
): Settings | 'absent' | 'unreadable' {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(errorCodeOf(error)) ? 'absent' : 'unreadable';
  }
}

/** Replaces the file whole, or with `null` removes it. */
export function writeSettings(path: string, settings: object | null): void {
  try {
    if (!settings) return rmSync(path, { force: true });
    writeFileSync(path, JSON.stringify(settings), { mode: 0o600, timeout: RETRY_MS });
  } catch (error) {
    throw new Refused('not-saved', `That was not saved, because ${failureWords(error)}.`);
  }
}

/** A file is read when it is first wanted. One that is absent or unreadable stands for its `defaults`. */
export class SettingsFile<Settings extends object> {
  readonly #path: string;
  readonly #read: () => Settings;
  #value: Settings | undefined;

  constructor(folder: string, name: string, schema: z.ZodType<Settings>, defaults: Settings) {
    this.#path = join(folder, name);
    this.#read = () => {
      const saved = readSettings(this.#path, schema);
      return typeof saved === 'object' ? saved : defaults;
    };
  }

  get value(): Settings {
    return (this.#value ??= this.#read());
  }

  /** The value stays as it was if the file cannot be written. */
  save(value: Settings): void {
    writeSettings(this.#path, value);
    this.#value = value;
  }
}
