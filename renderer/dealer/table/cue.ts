import type { BoxView } from '../../../electron/contract/table/felt-view.ts';
import { isolateName } from '../../ui/sentences.ts';

export interface Cue {
  readonly say: string;
  readonly next: string;
}

export const nameAt = (box: BoxView | undefined): string => isolateName(box?.guest?.name ?? '');
