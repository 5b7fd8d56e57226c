import { counted } from '../../contract/figures.ts';
import { STATE_NAMES, type CheckLine } from '../../contract/laptop-check/views.ts';

export const REPORT_HEADING = 'Seven Boxes: a check of this laptop';

/** A path may hold the user's name, and may have spaces and quotes in it, so the rest of its line goes too. */
export const withoutPaths = (words: string): string =>
  words.replace(/['"]?(?:(?<!\w)[a-z]:[\\/]|\\\\|(?<!\w)\/(?=\S)).*/gi, '….');

export function outcomeOf(lines: readonly CheckLine[], isComplete: boolean): string {
  const count = (wanted: CheckLine['state']): number =>
    lines.filter(({ state }) => state === wanted).length;
  if (!isComplete) return 'The check did not finish.';
  if (count('failed') > 0)
    return `${counted(count('failed'), 'thing')} failed, and must be put right before the night.`;
  if (count('advice') > 0) return `Nothing failed. ${counted(count('advice'), 'thing')} to see to.`;
  return 'All is well. This laptop is ready.';
}

/** It is made of the check's own words and figures, and of nothing that anybody has typed or named. */
export function reportOf(
  about: readonly string[],
  lines: readonly CheckLine[],
  outcome: string,
): string {
  const rows = lines.map(
    ({ name, state, words }) => `[${STATE_NAMES[state]}] ${name}${words && `: ${words}`}`,
  );
  const parts = [[REPORT_HEADING], about, [outcome], rows];
  return `${parts.map((part) => part.join('\n')).join('\n\n')}\n`.replaceAll('\u00a0', ' ');
}
