import type { World } from '../core/world.ts';
import type { storageJobs } from './jobs.ts';
import type { Log } from './log.ts';

/** What the database's file and its backups are given to work with. */
export interface StorageContext {
  readonly folder: string;
  readonly world: World;
  readonly fileJobs: typeof storageJobs;
  readonly log: Log;
}
