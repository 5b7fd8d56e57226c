import type { ProjectorStatus } from '../../contract/projector-status.ts';
import type { Desktop } from '../desktop.ts';

export type WindowName = 'dealer' | 'projector';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Displays {
  readonly state: ProjectorStatus['state'];
  /** The room that the dealer's display has for a window. */
  readonly dealer: Size;
  /** How many displays there are besides the dealer's. */
  readonly others: number;
  /** The display that the projector's window fills, unless that is the dealer's. */
  readonly filled: Size | null;
}

export interface Disk {
  readonly id: number;
  readonly freeBytes: number;
}

/** What a check needs of the windows and the system. Whatever a window is asked is refused if it does not answer. */
export interface Machine extends Pick<Desktop, 'printToPdf' | 'orderProjector'> {
  /** Lines for the report, which name neither the computer nor its user. */
  readonly description: readonly string[];
  /** Milliseconds, on a fine clock that nobody can set. */
  now(): number;
  wait(ms: number, signal: AbortSignal): Promise<void>;
  shows(window: WindowName, words: string): Promise<boolean>;
  /** It resolves once the window has drawn all that it has been sent. */
  drawn(window: WindowName): Promise<void>;
  /** Counts the frames that the projector draws in the coming `ms`. */
  countFrames(ms: number): Promise<number>;
  playSound(): Promise<'played' | 'muted' | 'no-output' | 'stalled'>;
  displays(): Displays;
  isOnBattery(): boolean;
  diskOf(path: string): Promise<Disk>;
}
