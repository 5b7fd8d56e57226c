import type { ListQuestion } from '../contract/guest-list/reading.ts';
import { Refused } from '../contract/refusal.ts';
import { LARGEST_LIST_BYTES } from '../files/guest-list/file-kind.ts';
import { readGuestList } from '../files/guest-list/read-guest-list.ts';
import { readNamedFile } from './named-file.ts';
import { clearProgress } from './progress.ts';
import { usage } from './usage.ts';

function questionLineOf({ words, cells, options }: ListQuestion): string {
  const offered = options.map(({ words, choices: { encoding } }) =>
    encoding ? `“${words}” (--encoding ${encoding})` : `“${words}”`,
  );
  const shown = cells.length > 0 ? cells.map((cell) => `“${cell}”`) : offered;
  return `${words} ${shown.join(', ')}`.trim();
}

export async function run([file, ...flags]: string[]): Promise<void> {
  const [flag, encoding, ...rest] = flags.flatMap((word) => word.split('='));
  if (!file || rest.length > 0 || (flag && (flag !== '--encoding' || !encoding)))
    throw usage('guests FILE [--encoding NAME]');
  const bytes = await readNamedFile(file, LARGEST_LIST_BYTES);
  const { guests, skipped, remarks, question } = await readGuestList(bytes, { encoding });
  clearProgress();
  if (question) throw new Refused('malformed', questionLineOf(question));
  for (const { row, name, reason } of skipped)
    console.error(`Skipped row ${row}${name && ` (${name})`}: ${reason}.`);
  for (const { words, fix, ticked } of remarks)
    console.error(ticked ? `${words} Done: ${fix}.` : words);
  for (const { name, team } of guests) console.log(JSON.stringify({ name, team }));
}
