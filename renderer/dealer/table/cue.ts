import type { BoxView } from '../../../electron/contract/table/felt-view.ts';
import { isolateName } from '../../ui/sentences.ts';

export interface Cue {
  /** This is for the room, and in its language. */
  readonly say: string;
  /** This is for the dealer, and in English. */
  readonly next: string;
}

export const nameAt = (box: BoxView | undefined): string => isolateName(box?.guest?.name ?? '');
