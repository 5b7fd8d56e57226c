import type { World } from '../evening/world.ts';
import type { storageJobs } from './jobs.ts';
import type { Log } from './log.ts';

/** What the database's file and its backups are given to work with. */
export interface StorageContext {
  /** The data folder holds the database, its backups and the settings files. */
  readonly folder: string;
  readonly world: World;
  readonly fileJobs: typeof storageJobs;
  readonly log: Log;
}
