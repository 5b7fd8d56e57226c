// What the host must decide, because two laptops did it differently and neither had seen the other.
import { counted } from '../figures.ts';

export interface Choice {
  readonly key: string;
  readonly words: string;
  /** The note says which laptop made this choice, and whether it is the one in use. */
  readonly note: string;
}

export interface Decision {
  readonly key: string;
  readonly title: string;
  readonly detail: string;
  readonly choices: readonly Choice[];
}

export const decisionsWords = (count: number): string =>
  `${counted(count, 'thing')} ${count === 1 ? 'needs' : 'need'} a decision`;
