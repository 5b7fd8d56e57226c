import type { Finding, LaptopCheckView } from '../../contract/laptop-check/views.ts';
import type { AppParts } from '../app-parts.ts';
import type { Machine } from './machine.ts';
import type { Scratch } from './scratch.ts';

export type Progress = Partial<Pick<LaptopCheckView, 'words' | 'isDealing' | 'awaitedPhone'>>;

/** What a line is checked with. */
export interface Tools {
  /** The real app is only asked what the host has chosen. */
  readonly real: Pick<AppParts, 'dependencies' | 'backups' | 'networkSettings'>;
  readonly machine: Machine;
  /** Opens the scratch evening, the first time that it is wanted. */
  scratch(): Promise<Scratch>;
  /** It throws once the check is stopped or the line is given up on, so every loop must wait. */
  wait(ms: number): Promise<void>;
  show(progress: Progress): void;
}

export interface Line {
  readonly name: string;
  /** What the host is told while it is being checked. */
  readonly doing: string;
  /** What to do if it ends in a refusal or a fault, or never ends. */
  readonly cure: string;
  readonly longestSeconds?: number;
  check(tools: Tools): Promise<Finding>;
}

export const good = (words: string): Finding => ({ state: 'good', words });
export const advice = (words: string): Finding => ({ state: 'advice', words });
export const failed = (words: string): Finding => ({ state: 'failed', words });

export const SEND_THE_REPORT = 'If it fails again, save the report and send it with the fault.';
