// Figures are written alike in the main process's sentences and on both screens.
const grouped = new Intl.NumberFormat('en-GB');

export const figure = (amount: number): string => grouped.format(amount);

/** Writes an amount with its sign, and a true minus. */
export const signed = (amount: number): string =>
  amount === 0 ? '0' : `${amount > 0 ? '+' : '−'}${figure(Math.abs(amount))}`;

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

export const sentenceCase = (words: string): string =>
  words.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());

/** "Ada, Ben and Cy". */
export const listWords = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(items);
