import type { Paper } from '../contract/exports/papers.ts';
import type { ProjectorOrder } from '../contract/projector-status.ts';
import type { StartCheck } from './laptop-check/running-check.ts';

/** What requests need of the windows and the system. Each dialog gives `null` if the host cancels. */
export interface Desktop {
  askWhereToSave(suggestedName: string): Promise<string | null>;
  askForFolder(title: string): Promise<string | null>;
  askForBackup(): Promise<string | null>;
  printToPdf(paper: Paper): Promise<Uint8Array>;
  orderProjector(order: ProjectorOrder): void;
  projectorPicture(): Promise<string | null>;
  loadLaptopCheck(): Promise<StartCheck>;
}
