import type { BoxView } from '../../../electron/contract/felt-view.ts';
import { inSentence } from '../../ui/hand-words.ts';

export interface Cue {
  readonly say: string;
  readonly next: string;
}

export const list = new Intl.ListFormat('en-GB');

export const nameAt = (box: BoxView | undefined): string => inSentence(box?.guest?.name ?? '');
