import type { Paper } from '../contract/papers.ts';
import type { WallOrder } from '../contract/wall.ts';
import type { Pit } from '../session/pit.ts';
import type { Adviser } from './adviser.ts';
import type { Backups } from './backups.ts';
import type { HostPin } from './host-pin.ts';
import type { PracticeRoom } from './practice-room.ts';
import type { Premises } from './premises.ts';
import type { Strongroom } from './strongroom.ts';

/** What an errand needs of the desktop. Each question gives `null` if the host cancels. */
export interface Doorman {
  askWhereToSave(suggestedName: string): Promise<string | null>;
  askForFolder(): Promise<string | null>;
  askForBackup(): Promise<string | null>;
  printToPdf(paper: Paper): Promise<Uint8Array>;
  orderProjector(order: WallOrder): void;
}

/** What an errand or a question may use of the office. */
export interface Rooms {
  readonly premises: Premises;
  readonly pit: Pit;
  readonly pin: HostPin;
  readonly backups: Backups;
  readonly strongroom: Strongroom;
  readonly adviser: Adviser;
  readonly practiceRoom: PracticeRoom;
  alone<Value>(work: () => Promise<Value>): Promise<Value>;
}
