import type { Winners } from '../../electron/contract/prizes/views.ts';

/** A name that is written from right to left must not turn round the sentence that it is in. */
export const isolateName = (name: string): string =>
  /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(name) ? `\u2068${name}\u2069` : name;

export const listFormat = new Intl.ListFormat('en-GB');

export const winnersWords = ({ names, others }: Winners): string =>
  listFormat.format(others > 0 ? [...names, `${others} more`] : names);
