import { LONGEST_NAME } from './limits.ts';

/** Cuts between whole characters, so that no letter loses its accent and no flag its second half. */
export function shortened(text: string, longest = LONGEST_NAME): string {
  if ([...text].length <= longest) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if ([...(kept + segment)].length >= longest) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}
