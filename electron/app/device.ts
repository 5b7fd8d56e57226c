import { join } from 'node:path';
import { z } from 'zod';
import { readSettings, writeSettings } from '../storage/settings-file.ts';

export const DEVICE_FILE = 'device.json';

const savedSchema = z.object({
  id: z.uuid(),
  /** The salts of the PINs that other laptops have set, and that this one has been guarded by. */
  pinsMet: z.array(z.string()),
});

/** This computer, as other laptops know it. It is kept outside the database, so that no backup carries it to another. */
export class Device {
  readonly #path: string;
  readonly #newId: () => string;
  #saved: z.output<typeof savedSchema> | undefined;

  constructor(folder: string, newId: () => string) {
    this.#path = join(folder, DEVICE_FILE);
    this.#newId = newId;
  }

  get id(): string {
    return this.#read().id;
  }

  hasMetPin(salt: string): boolean {
    return this.#read().pinsMet.includes(salt);
  }

  meetPin(salt: string): void {
    const saved = this.#read();
    this.#save({ ...saved, pinsMet: [...saved.pinsMet, salt] });
  }

  /** A laptop that is only ever by itself has no such file. */
  #read(): z.output<typeof savedSchema> {
    if (this.#saved) return this.#saved;
    const saved = readSettings(this.#path, savedSchema);
    return typeof saved === 'object'
      ? (this.#saved = saved)
      : this.#save({ id: this.#newId(), pinsMet: [] });
  }

  #save(saved: z.output<typeof savedSchema>): z.output<typeof savedSchema> {
    writeSettings(this.#path, saved);
    return (this.#saved = saved);
  }
}
