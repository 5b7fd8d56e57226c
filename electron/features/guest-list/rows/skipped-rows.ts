// Which of a list's rows are guests, and why each of the others is left out.
import type { SkippedRow } from '../../../contract/guest-list/reading.ts';
import { LONGEST_NAME } from '../../../contract/limits.ts';
import { allDiffer, mostly } from '../../../contract/lists.ts';
import { shortened } from '../../../contract/shortened.ts';
import { namesSomebody } from '../../../core/guests/names.ts';
import type { ListedRow } from './listed-rows.ts';
import type { Remarks } from './remarks.ts';
import { A_TOTAL, findStrays } from './strays.ts';

/** A team may be typed on its first guest's row alone, as merged cells are when saved as CSV. */
function fillTeamsDown(rows: readonly ListedRow[], remarks: Remarks): readonly ListedRow[] {
  const teams = rows.flatMap(({ team }) => team ?? []);
  const areOnce = teams[1] && allDiffer(teams) && teams.length <= 0.6 * rows.length;
  // Where the first guest has no team, a blank may well mean none.
  const isLikely = !!rows.find(({ name, team }) => name || team)?.team;
  const words = 'Each team is named on one row, with blanks beneath.';
  if (!areOnce || !remarks.offer('teams', words, 'Those under it are in it too', isLikely))
    return rows;
  let team: string | null = null;
  return rows.map((row) => ({ ...row, team: (team = row.team ?? team) }));
}

/** "García López, Ana María" is one person, so a cell is likely to hold two only if another cell holds more. */
function splitPeople(rows: readonly ListedRow[], remarks: Remarks): readonly ListedRow[] {
  const lists = new Set(rows.filter(({ people }) => mostly(people, namesSomebody)));
  const [first] = lists;
  if (!first) return rows;
  const words = `“${shortened(first.name)}” looks like several people.`;
  const isLikely = [...lists].some(({ people }) => people.length > 2);
  if (!remarks.offer('several', words, 'Add each, from all such cells', isLikely)) return rows;
  return rows.flatMap((row) => {
    if (!lists.has(row)) return row;
    // The row's count covers all its people, so only the last of them brings whoever is left over.
    const others = row.people.slice(0, -1).map((name) => ({ ...row, name, size: 1, partners: [] }));
    const size = Math.max(row.size - others.length, Math.min(row.size, 1 + row.partners.length));
    return [...others, { ...row, name: row.people.at(-1) ?? '', size }];
  });
}

function faultIn({ name, size }: ListedRow): string | null {
  if (name === '') return 'No name';
  if (shortened(name) !== name) return `The name is longer than ${LONGEST_NAME} characters`;
  if (size <= 0) return 'No tickets';
  return size % 1 > 0 ? 'The quantity is not a whole number' : null;
}

export function siftRows(
  read: readonly ListedRow[],
  remarks: Remarks,
  isFirstAGuest: boolean,
): [ListedRow[], SkippedRow[]] {
  const rows = splitPeople(fillTeamsDown(read, remarks), remarks);
  const candidates = rows.filter(({ name, reason }) => name && (!reason || reason === A_TOTAL));
  const strays = findStrays(candidates, remarks, isFirstAGuest);
  const kept: ListedRow[] = [];
  const skipped: SkippedRow[] = [];
  for (const listed of rows) {
    const reason = listed.reason ?? (strays.has(listed) ? 'Not a guest' : faultIn(listed));
    if (reason) skipped.push({ row: listed.row, name: shortened(listed.name), reason });
    else kept.push(listed);
  }
  return [kept, skipped];
}
