// These settings belong to the laptop, not to an evening, so they are kept outside the database.
import { z } from 'zod';
import type { NetworkChoices } from '../contract/laptops/laptop-network.ts';
import { SettingsFile } from '../storage/settings-file.ts';

export const NETWORK_FILE = 'network.json';

const port = z.int().min(1024).max(65_535);
const networkSchema = z.object({ adapter: z.string(), port, phonePort: port }).partial();
const firmSchema = z.object({ name: z.string().nullable() });

export const networkFileIn = (folder: string): SettingsFile<NetworkChoices> =>
  new SettingsFile(folder, NETWORK_FILE, networkSchema, {});

/** The hire firm's name goes on the reports of every evening, even a closed one. */
export const firmFileIn = (folder: string): SettingsFile<z.output<typeof firmSchema>> =>
  new SettingsFile(folder, 'firm.json', firmSchema, { name: null });
