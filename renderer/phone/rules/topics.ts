import type { Card } from '../../../electron/contract/table/felt-view.ts';

export interface Topic {
  readonly heading: string;
  readonly sentences: readonly string[];
  readonly cards?: readonly Card[];
  readonly figures?: readonly (readonly [words: string, value: string])[];
}

export interface Chapter {
  readonly heading: string;
  readonly topics: readonly Topic[];
}

export const topic = (
  heading: string,
  sentences: readonly (string | false)[],
  cards?: readonly Card[],
): Topic => ({
  heading,
  sentences: sentences.filter((sentence) => sentence !== false),
  cards,
});
