// What each of a table's rows says, once it is settled what each column is for.
import { line } from '../../contract/fields.ts';
import type { ListAnswer, ListChoices, SkippedRow } from '../../contract/guest-list/reading.ts';
import { LONGEST_DOOR_NOTE } from '../../contract/limits.ts';
import { grouped } from '../../contract/lists.ts';
import { shortened } from '../../contract/shortened.ts';
import type { ListedRow } from '../../features/guest-list/rows/listed-rows.ts';
import { isNo, isYes, reasonUnder } from './answers.ts';
import { hasAddress, isBulleted, isName, isTitle, nameIn, numberIn, teamIn } from './cells.ts';
import type { Column } from './columns.ts';
import { partyReader } from './parties.ts';
import { NAME_ROLES, select, type Listing } from './roles.ts';
import { cellsAt, filled, peopleIn, sharedCell, type Row } from './sheet.ts';
import { clutterUnder, looksLikeTitle } from './table.ts';

const MOST_ANSWERS = 200;
const anyLine = line('a name', Infinity);
/** Text becomes the line that the app would keep, which is empty if there is nothing to see. */
const asLine = (text: string): string => (text && anyLine.safeParse(text).data) ?? '';

/** The host's ticks stand, if there are any. */
function reasonIn(column: Column, { away }: ListChoices): (cell: string) => string | null {
  const [usual, ticked] = [reasonUnder(column.heading), away?.[column.place]];
  if (!ticked) return usual;
  return (cell) => (ticked.includes(cell) ? (usual(cell) ?? 'Not attending') : null);
}

export function answersIn({ body, said }: Listing, column: Column): ListAnswer[] {
  const reason = reasonIn(column, said);
  return [...grouped(body, (row) => sharedCell(row, column))]
    .map(([value, rows]) => ({ value, count: rows.length, coming: !reason(value) }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_ANSWERS);
}

/** "Yes" under "VIP" is the note "VIP", and "No" is none. */
function noteIn(row: Row, column: Column): string {
  const cell = teamIn(sharedCell(row, column));
  return cell.includes(' ') ? cell : isYes(cell) ? column.heading || cell : isNo(cell) ? '' : cell;
}

/** A plain title over a header is no news. Anything else up there might have been somebody. */
export const rowsAbove = ({ above, header }: Listing): SkippedRow[] =>
  above
    .filter((row) => !(header && looksLikeTitle(row)))
    .map((row) => ({
      row: row.number,
      name: shortened(nameIn(filled(row)[0] ?? '')),
      reason: header ? 'Above the headings' : 'Looks like a title',
    }));

export function rowsIn(listing: Listing): ListedRow[] {
  const { header, body, said, standIns } = listing;
  const [clutter, surnames] = [clutterUnder(header), select(listing, 'last')];
  const [own, [teams]] = [select(listing, ...NAME_ROLES), select(listing, 'team')];
  const nameUnder = (row: Row, columns: readonly Column[]): string => {
    const parts = cellsAt(row, columns).map(nameIn);
    const shared = parts[0] ? surnames.map(({ place }) => row.merged?.[place]) : [];
    return asLine([...parts, ...shared].join(' '));
  };
  const nameOf = (row: Row): string =>
    [own, ...standIns].reduce((name, it) => name || nameUnder(row, it), '');
  const answers = select(listing, 'answer').map((it) => ({ ...it, reason: reasonIn(it, said) }));
  const [notes, unused] = [select(listing, 'doorNote'), select(listing, 'unused')];
  const summed = select(listing, 'party', 'extra', 'unused').filter((it) => !it.holds.words);
  const partyOf = partyReader(listing, nameOf);

  return body.map((row) => {
    const people = own[1] ? [] : peopleIn(row.typed?.[own[0]?.place ?? -1]);
    const [name, party, isMailed] = [nameOf(row), partyOf(row), row.cells.some(hasAddress)];
    const team = asLine((teams && teamIn(sharedCell(row, teams))) || teamIn(row.team ?? ''));
    const away = answers.map((it) => it.reason(sharedCell(row, it))).find(Boolean);
    const note = asLine(notes.flatMap((it) => noteIn(row, it) || []).join('; '));
    const figures = cellsAt(row, summed).map(
      (it) => (/\d/.test(it) ? numberIn(it.replace(/^\p{Sc}/u, '')) : 0) ?? 0,
    );
    const [bulleted, isPersonal] = [isBulleted(filled(row)[0] ?? ''), isMailed || !!party.order];
    return {
      ...party,
      ...{ row: row.number, name, partners: party.partners.map(asLine) },
      team: shortened(team) || null,
      people: people[1] ? people.map((it) => asLine(nameIn(it))).filter(Boolean) : [],
      title: cellsAt(row, unused).find((it) => isTitle(it) && it.length > 1) ?? '',
      details: cellsAt(row, unused).map((it) => (isName(it) ? it : '')),
      doorNote: notes[0] && (shortened(note, LONGEST_DOOR_NOTE) || null),
      reason: clutter(row) ?? away ?? (isMailed && !name ? 'An e-mail address, but no name' : null),
      look: { apart: !!row.apart, bulleted, isPersonal, figures },
    };
  });
}
