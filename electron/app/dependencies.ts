import type { StartPhoneNetwork } from '../contract/phone-network.ts';
import type { StartLaptopNetwork } from '../contract/laptops/laptop-network.ts';
import type { Adapter } from '../contract/laptops/views.ts';
import type { StorageContext } from '../storage/context.ts';
import type { FileJobs } from './file-jobs.ts';
import type { OddsService } from './odds-service.ts';
import type { After } from './timers.ts';

/** What the app is given to work with. */
export interface Dependencies extends StorageContext {
  /** Milliseconds since the computer was switched on. Unlike the time of day, nobody can set it. */
  readonly uptime: () => number;
  readonly after: After;
  readonly fileJobs: FileJobs;
  readonly oddsService: OddsService;
  readonly version: string;
  readonly laptopNetwork: StartLaptopNetwork;
  readonly phoneNetwork: StartPhoneNetwork;
  /** The adapter that is likeliest to reach the room comes first. */
  readonly adapters: () => Adapter[];
}
