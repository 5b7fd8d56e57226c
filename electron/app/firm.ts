import { join } from 'node:path';
import { z } from 'zod';
import { readSettings, writeSettings } from '../storage/settings-file.ts';

const savedSchema = z.object({ name: z.string().nullable() });

/** The hire firm's name, for the reports. It is the laptop's, so serves every evening, even a closed one. */
export class Firm {
  readonly #path: string;
  #name: string | null;

  constructor(folder: string) {
    this.#path = join(folder, 'firm.json');
    const saved = readSettings(this.#path, savedSchema);
    this.#name = typeof saved === 'object' ? saved.name : null;
  }

  get name(): string | null {
    return this.#name;
  }

  rename(name: string | null): void {
    writeSettings(this.#path, { name });
    this.#name = name;
  }
}
