import type { BoxView } from '../../../electron/contract/table/felt-view.ts';
import { inSentence } from '../../ui/sentences.ts';

export interface Cue {
  readonly say: string;
  readonly next: string;
}

export const nameAt = (box: BoxView | undefined): string => inSentence(box?.guest?.name ?? '');
