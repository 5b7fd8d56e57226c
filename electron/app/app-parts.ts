import type { NetworkChoices } from '../contract/laptops/laptop-network.ts';
import type { Evening } from '../core/evening.ts';
import type { EveningWriter } from '../evening/writer.ts';
import type { Backups } from '../storage/backups/backups.ts';
import type { DatabaseFile } from '../storage/database-file.ts';
import type { SettingsFile } from '../storage/settings-file.ts';
import type { Route } from './caller.ts';
import type { Dependencies } from './dependencies.ts';
import type { Device } from './device.ts';
import type { ErasureOrders } from './erasure-orders.ts';
import type { HostPin } from './host-pin.ts';
import type { AboutPhones } from './laptops/messages.ts';

/** `App` as its own helpers see it. They cannot import the class, since it imports them. */
export interface AppParts {
  readonly dependencies: Dependencies;
  readonly route: Route;
  readonly writer: EveningWriter;
  readonly openEvening: Evening | null;
  readonly databaseFile: DatabaseFile;
  readonly backups: Backups;
  readonly device: Device;
  readonly pin: HostPin;
  readonly erasureOrders: ErasureOrders;
  readonly networkSettings: SettingsFile<NetworkChoices>;
  readonly laptops: { stop(): Promise<void> };
  readonly phones: { hear(message: AboutPhones): void } | null;
  exclusively(work: () => Promise<void>): Promise<void>;
  publish(): void;
  publishStatus(): void;
  backUpAfterClosing(): void;
}
