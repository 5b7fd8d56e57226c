// These are used on more than one tab.
import { counted } from '../../electron/contract/figures.ts';

/** A name is isolated, so that right-to-left text does not reorder the sentence around it. */
export const isolated = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

export const chipsWords = (chips: number): string => counted(chips, 'chip');
