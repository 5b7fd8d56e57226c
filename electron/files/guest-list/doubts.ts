// The one question to put to the host next, if the shape of a list leaves any doubt.
import {
  ROLE_WORDS,
  type ColumnRole,
  type ListQuestion,
} from '../../contract/guest-list/reading.ts';
import { share } from '../../contract/lists.ts';
import { shortened } from '../../contract/shortened.ts';
import { makeQuestion } from '../../features/guest-list/rows/remarks.ts';
import { isComing, isUnderstood, reasonUnder, statedReason } from './answers.ts';
import { isBulleted, isData, isPerson, nameIn, plain } from './cells.ts';
import { contains, joinCells, type Column } from './columns.ts';
import { hintsAtAnswers, isEnglish, isSideMatter, isUnknown, means } from './headings.ts';
import { NAME_ROLES, select, type Listing } from './roles.ts';
import { cellAt, filled } from './sheet.ts';
import { firstWidePlace } from './table.ts';
import { MAY_BE_HEADING } from './vocabulary.ts';

type Option = ListQuestion['options'][number];

const NO_NAMES = 'No column looks like the guests’ names. Choose it, or head it “Name”.';
const PART_OF_NAME = 'Is … part of the name?';
const NOBODY = 'There are no guests here, headings aside. Choose another sheet or file.';

const offer = ({ place }: Column, role: ColumnRole, words = ROLE_WORDS[role]): Option => ({
  words,
  choices: { roles: { [place]: role } },
});

function askRole(column: Column, words: string, ...roles: ColumnRole[]): ListQuestion {
  const options = [...roles, 'team' as const, 'unused' as const].map((it) => offer(column, it));
  const said = words.split('…').join(`“${shortened(column.label)}”`);
  const ticks = roles.includes('answer') ? column.place : undefined;
  return { ...makeQuestion(said, column.values, options), ticks };
}

const askCount = (it: Column): ListQuestion => askRole(it, 'What does … count?', 'party', 'extra');

/** A heading is unlike what stands under it. */
function checkFirstRow({ body }: Listing): ListQuestion | null {
  const [top, ...rest] = body.slice(firstWidePlace(body), 500);
  if (rest[0]?.team || isBulleted(rest[0]?.cells[0] ?? '')) return null;
  const standsOut = (cell: string, at: number): boolean => {
    const below = rest.flatMap((row) => cellAt(row, at) || []);
    if (!nameIn(cell) || isData(cell) || below.length === 0 || below.includes(cell)) return false;
    const isOdd = share(below, isData) > 0.8 || (share(below, isPerson) >= 0.8 && !isPerson(cell));
    const topsAFew = new Set(below).size <= Math.min(3, below.length / 2) && below.length > 3;
    const isWord = MAY_BE_HEADING.test(plain(cell).normalize());
    return (isOdd && below.length > 1) || (topsAFew && !isEnglish(cell)) || isWord;
  };
  const [text = '', more] = top ? filled(top) : [];
  const mayBeTitle = rest[0]?.apart && !more && (isEnglish(text) || !isPerson(text));
  if (!top || !(mayBeTitle || top.cells.some(standsOut))) return null;
  return makeQuestion('Is the first row a heading, or a guest?', filled(top), [
    { words: 'A heading', choices: { headed: true } },
    { words: 'A guest', choices: { headed: false } },
  ]);
}

/** A column names nobody new if it repeats the guests, or says who paid for them. */
function mayNameOthers(column: Column, listing: Listing): boolean {
  const { heading, holds, foreign, cells } = column;
  const [names, owner] = [select(listing, ...NAME_ROLES), column.names?.owner];
  const areAttendees = names.some((it) => it.names?.owner === 'attendee');
  if (!holds.words || owner === 'buyer' || (owner === 'anyone' && areAttendees)) return false;
  // A buyer is named on each of her guests' rows, and is often one of them herself.
  const named = joinCells(names);
  const areMore = holds.fullNames && new Set(column.values).size > new Set(named).size;
  if (areMore && (foreign || cells.some((it, row) => it === named[row]))) return true;
  if (names.some((it) => contains(it, column) || contains(column, it))) return false;
  if (/preferred|display|badge|known| of$/i.test(heading)) return false;
  if (owner === 'anyone' ? listing.isExport : !owner && !isUnknown(heading)) return false;
  // A family shares a surname, so those need not all differ.
  const isWhole = names.length > 1 || names.some((it) => it.holds.fullNames);
  return (
    !isWhole ||
    (holds.names &&
      holds.variety &&
      (holds.fullNames || (!listing.isExport && (foreign || !!owner))))
  );
}

/** Rows count up from 1, and seats do at each table. So may a few parties' sizes, by chance. */
function isNumbering({ place, heading, cells, values }: Column, listing: Listing): boolean {
  if (/#$|^(no|nr|lp)\.?$|. (number|no\.?)$/i.test(heading)) return true;
  if (values.every((it, at) => parseInt(it) === at + 1)) return place === 0 || values.length > 3;
  const teams = select(listing, 'team')[0]?.cells ?? [];
  const seatAt = (at: number): number => (teams[at] === teams[at - 1] ? Number(cells[at - 1]) : 0);
  return cells.includes('3') && cells.every((it, at) => Number(it) === seatAt(at) + 1);
}

function checkUnused(column: Column, listing: Listing): ListQuestion | null {
  const { heading, holds, foreign, values } = column;
  const [[party], answers] = [select(listing, 'party'), select(listing, 'answer')];
  const isAnswered = answers.some((it) => means(it.heading, 'coming') || listing.isExport);
  const hasRefusals = values.some((it) => statedReason(it) && it.split(' ').length < 3);
  const mayAnswer = foreign || hintsAtAnswers(heading) || (hasRefusals && !isSideMatter(heading));
  const isAnswers = holds.answers && mayAnswer && !isAnswered;
  const mayName = mayNameOthers(column, listing);
  if (mayName && !(isAnswers && holds.groups))
    return holds.fullNames
      ? askRole(column, 'Who is named under …?', 'name', 'last', 'extra')
      : askRole(column, PART_OF_NAME, 'last', 'first', 'extra');
  if (isNumbering(column, listing)) return null;
  const hasSize = party && means(party.heading, 'party') && !/child|kid/i.test(heading);
  const isCounted = hasSize || listing.columns.some((it) => means(it.heading, 'chips'));
  const mayCount = foreign || isUnknown(heading) || column.names || hintsAtAnswers(heading);
  if (holds.counts && mayCount && !isCounted) return askCount(column);
  if (isAnswers)
    return askRole(column, 'Does … say who is coming?', 'answer', mayName ? 'last' : 'extra');
  const hasTeams = select(listing, 'team')[0] ?? listing.body.at(-1)?.team;
  const areGroups = (holds.groups || holds.runs) && (foreign || !values.every(isUnderstood));
  const mayGroup = areGroups && isUnknown(heading) && !hasTeams && !listing.isExport;
  return mayGroup ? askRole(column, 'Is … a team or a table?') : null;
}

/** A column of answers is plain if it can be taken at its word. */
function isPlain({ heading, place, cells }: Column, { body, columns, isExport }: Listing): boolean {
  const [all, reason] = [[...new Set(body.map((row) => cellAt(row, place)))], reasonUnder(heading)];
  const hasNo = all.some(reason);
  // A ticket site has words of its own for a good order, and plain ones for a bad.
  const isTrusted = (isExport || /pay/i.test(heading)) && !means(heading, 'coming');
  const isGood = (cell: string): boolean => isEnglish(cell) && !means(heading, 'cancelled');
  // Beside marks alone, a blank or a dash may be how a list says no.
  const areMarks = !hasNo && all.length > 1 && all.some((it) => /^(x|[^\p{L}\d]+)$/iu.test(it));
  // Somebody may miss the ceremony, but come to the evening.
  const isGainsaid = (other: Column): boolean =>
    means(other.heading, 'coming') &&
    other.cells.some((it, row) => reason(cells[row] ?? '') && isComing(it));
  if (means(heading, 'coming') && (areMarks || columns.some(isGainsaid))) return false;
  return all.every((it) => isUnderstood(it) || (isTrusted && (hasNo || isGood(it))));
}

function checkColumn(column: Listing['columns'][number], listing: Listing): ListQuestion | null {
  const { role, heading, holds, values } = column;
  if (role === 'unused') return checkUnused(column, listing);
  if (role === 'answer' && !isPlain(column, listing))
    return askRole(column, 'Which answers under … mean that a guest is coming?', 'answer');
  if (role === 'last' && !heading && holds.groups) return askRole(column, PART_OF_NAME, 'last');
  // Nought may be no ticket, or nobody besides the guest.
  const isOpen = role === 'party' && values.includes('0') && !/q|ticket/i.test(heading);
  return isOpen && !select(listing, 'answer')[0] ? askCount(column) : null;
}

export function findQuestion(listing: Listing): ListQuestion | null {
  const { columns, header, body, said } = listing;
  if (body.length === 0) return makeQuestion(NOBODY, [], []);
  const first = !header && said.headed === undefined && checkFirstRow(listing);
  if (first) return first;
  const open = columns.filter(({ place }) => !said.roles?.[place]);
  if (select(listing, ...NAME_ROLES)[0])
    return open.reduce<ListQuestion | null>((found, it) => found ?? checkColumn(it, listing), null);
  const wordy = columns.filter(({ holds }) => holds.words).slice(0, 4);
  const options = wordy.map((it) => offer(it, 'name', shortened(`${it.label}: ${it.values[0]}`)));
  return makeQuestion(options[0] ? 'Which column has the guests’ names?' : NO_NAMES, [], options);
}
