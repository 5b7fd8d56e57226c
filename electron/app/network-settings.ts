import { join } from 'node:path';
import { z } from 'zod';
import type { NetworkChoices } from '../contract/laptops/laptop-network.ts';
import { readSettings, writeSettings } from '../storage/settings-file.ts';

export const NETWORK_FILE = 'network.json';

const port = z.int().min(1024).max(65_535);
const choicesSchema = z.object({ adapter: z.string(), port, phonePort: port }).partial();

/** They are this laptop's, so are kept outside the database. */
export class NetworkSettings {
  readonly #path: string;
  #choices: NetworkChoices | undefined;

  constructor(folder: string) {
    this.#path = join(folder, NETWORK_FILE);
  }

  get choices(): NetworkChoices {
    if (this.#choices) return this.#choices;
    const saved = readSettings(this.#path, choicesSchema);
    return (this.#choices = typeof saved === 'object' ? saved : {});
  }

  chooseAdapter(adapter: string | null): void {
    const choices = { ...this.choices, adapter: adapter ?? undefined };
    writeSettings(this.#path, choices);
    this.#choices = choices;
  }
}
