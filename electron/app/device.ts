import { z } from 'zod';
import { SettingsFile } from '../storage/settings-file.ts';

export const DEVICE_FILE = 'device.json';

const savedSchema = z.object({
  id: z.uuid(),
  /** The salts of the PINs that other laptops have set, and that this one has been guarded by. */
  pinsMet: z.array(z.string()),
});

/** This computer, as other laptops know it. It is kept outside the database, so that no backup carries it to another. */
export class Device {
  readonly #file: SettingsFile<z.output<typeof savedSchema>>;
  readonly #newId: () => string;

  constructor(folder: string, newId: () => string) {
    this.#file = new SettingsFile(folder, DEVICE_FILE, savedSchema, { id: '', pinsMet: [] });
    this.#newId = newId;
  }

  /** The id is made when it is first wanted, so a laptop that is only ever by itself has no file. */
  get id(): string {
    if (!this.#file.value.id) this.#file.save({ id: this.#newId(), pinsMet: [] });
    return this.#file.value.id;
  }

  hasMetPin(salt: string): boolean {
    return this.#file.value.pinsMet.includes(salt);
  }

  meetPin(salt: string): void {
    this.#file.save({ id: this.id, pinsMet: [...this.#file.value.pinsMet, salt] });
  }
}
