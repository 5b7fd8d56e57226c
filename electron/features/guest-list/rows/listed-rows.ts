// A list's rows as the guests who will be added, with whatever among them needs a look.
import type { ListedGuest } from '../../../contract/guest-list/reading.ts';
import { teamNumberOf } from '../../../contract/guests/team-words.ts';
import { LONGEST_NAME, MOST_GUESTS } from '../../../contract/limits.ts';
import { allDiffer, grouped } from '../../../contract/lists.ts';
import { shortened } from '../../../contract/shortened.ts';
import { nameKey } from '../../../core/guests/names.ts';
import type { Remarks } from './remarks.ts';

/** A row's look may tell a guest from a total, a title or a spare seat. */
export interface RowLook {
  /** The row follows an empty one. */
  readonly apart: boolean;
  readonly bulleted: boolean;
  /** Only a person has an e-mail address or an order's number. */
  readonly isPersonal: boolean;
  /** Each column that could be summed gives its number, or 0. */
  readonly figures: readonly number[];
}

export interface ListedRow {
  readonly row: number;
  readonly name: string;
  /** The name has these parts if it reads as a list: "Ada Okafor, Ben Ng, Cy Dale". */
  readonly people: readonly string[];
  readonly team: string | null;
  /** The size counts the guest, their named partners, and any who have no name yet. */
  readonly size: number;
  /** The cell for the party's size is kept here if it is no number. */
  readonly uncounted: string;
  /** The list says in so many words that the row is for one. */
  readonly isSingle: boolean;
  readonly doorNote?: string | null;
  /** The row's own cells give this reason to leave it out. */
  readonly reason: string | null;
  readonly look: RowLook;
  readonly partners: readonly string[];
  /** The order's number is empty if the list gives none. */
  readonly order: string;
  /** A title such as "Dr" is empty if the list gives none. */
  readonly title: string;
  /** The words in the row's other columns may tell namesakes apart. */
  readonly details: readonly string[];
}

const COUPLE = /^(.+?) (?:(&|and|und|et|en|og|och|\+)|[yei]) (?!\d)(.+)$/i;
const NAMELESS = /^(?:guests?|partner|plus one|wife|husband|spouse|friend|gast|begleitung)$/i;
const GUEST_OF = /^(?:guest|partner) of (.+)$|^(.+?)(?:['’]s (?:guest|partner)| \+ ?\d+)$/i;
const PLUS = /^(.+?) ?[([]?(?:\+ ?|\bplus[ -]|& | and )(\d|one|two|three)(?: \p{L}+)?[)\]]?$/iu;
const WITH =
  /^(.+?) [([]?(?:[&+] ?|(?:and|plus|with|und|mit|et|avec|con|en|met|[ye]) )(\p{L}+|\p{Ll}+ \p{Ll}+)[)\]]?$/u;
const TIMES = /^(.+?) (?:\(?[x×] ?([2-9])\)?|\(([2-9])( \p{L}+)?\))$/iu;
const LONGEST_DETAIL = 20;

/** "Alan & Jean Carter" share their last name. */
function splitCouple(listed: ListedRow, remarks: Remarks): ListedRow {
  const [, one = '', and, other = ''] = COUPLE.exec(listed.name) ?? [];
  if (!one) return listed;
  // "Ortega y Gasset" is one person, and "Marks & Spencer" none.
  const isLikely =
    listed.size > 1 ||
    (!listed.isSingle && (and ? other : one).includes(' ') && other.includes(' '));
  const words = `“${listed.name}” looks like a couple.`;
  if (!remarks.offer(`couple ${listed.name}`, words, 'Add both', isLikely)) return listed;
  const name = one.includes(' ') ? one : one + (/ .*/.exec(other)?.[0] ?? '');
  const partners = [other, ...listed.partners];
  return { ...listed, name, partners, size: Math.max(listed.size, 1 + partners.length) };
}

/** A name may end in the size of its party: "+1", "(plus one)", "& guest" or "x2". */
function partyIn(text: string): { name: string; size: number; isLikely: boolean } | null {
  const [, host, more = ''] = PLUS.exec(text) ?? [];
  const size = 1 + (Number(more) || ['', 'one', 'two', 'three'].indexOf(more.toLowerCase()));
  if (host && size > 1) return { name: host, size, isLikely: true };
  // In any language, what follows a name and has no capital is nobody's name.
  const [, name = '', other = ''] = WITH.exec(text) ?? [];
  if (NAMELESS.test(other) || (/^\p{Ll}/u.test(other) && /\p{Lu}/u.test(name)))
    return { name, size: 2, isLikely: true };
  // A bare "(2)" may only tell namesakes apart.
  const [, buyer, times, inAll, unit] = TIMES.exec(text) ?? [];
  return buyer ? { name: buyer, size: Number(times ?? inAll), isLikely: !inAll || !!unit } : null;
}

/** "Ada +1" is Ada's guest if Ada has a row, and otherwise the two of them. */
function expandParty(listed: ListedRow, names: ReadonlySet<string>, remarks: Remarks): ListedRow {
  const party = partyIn(listed.name);
  if (!party) return splitCouple(listed, remarks);
  const { name, size, isLikely } = party;
  if (names.has(nameKey(name))) return listed;
  const [key, words] = [`count ${listed.name}`, `“${listed.name}” looks like a party.`];
  if (!remarks.offer(key, words, `Make it ${size}`, isLikely)) return listed;
  const pair = splitCouple({ ...listed, name }, remarks);
  const morePartners = pair.partners.length - listed.partners.length;
  return { ...pair, size: Math.max(pair.size, size + morePartners) };
}

/** Partners may each have a row that names the other. */
function dropRepeats(listed: ListedRow, names: ReadonlySet<string>, remarks: Remarks): ListedRow {
  const partners = listed.partners.filter((name) => {
    if (!names.has(nameKey(name))) return true;
    const words = `“${name}” has a row too, and is added once.`;
    return remarks.offer(`twice ${listed.row} ${name}`, words, 'Add both', false);
  });
  return { ...listed, partners, size: listed.size - listed.partners.length + partners.length };
}

/** A title is part of a name. Anything else that tells namesakes apart is only offered. */
function tellApart(same: readonly ListedRow[], remarks: Remarks): readonly ListedRow[] {
  const [{ name, details }] = same as [ListedRow];
  const [key, words] = [`namesakes ${name}`, `${same.length} guests are called ${name}`];
  if (allDiffer(same.map(({ title }) => title))) {
    remarks.tell(key, `${words}, so they keep their titles.`);
    return same.map((row) => ({ ...row, name: shortened(`${row.title} ${row.name}`.trim()) }));
  }
  const telling = details
    .map((_, at) => same.map((row) => row.details[at] ?? ''))
    .find(
      (cells) => allDiffer(cells) && cells.every((cell) => cell && cell.length <= LONGEST_DETAIL),
    );
  const rows = shortened(same.map(({ row }) => row).join(', '), 20);
  const fix = telling && shortened(`Add ${telling.join(', ')}`, 30);
  if (!fix) remarks.tell(key, `${words} (rows ${rows}).`);
  if (!fix || !remarks.offer(key, `${words} (rows ${rows}).`, fix, false)) return same;
  return same.map((row, at) => ({ ...row, name: shortened(`${row.name} (${telling[at]})`) }));
}

/** "3" becomes "Table 3" where a list has both. */
function findFullerTeams(rows: readonly ListedRow[], remarks: Remarks): Map<string | null, string> {
  const teams = new Set(rows.map(({ team }) => team ?? ''));
  const fuller = new Map<string | null, string>();
  for (const team of teams) {
    const number = teamNumberOf(team);
    if (!number || number === team || !teams.has(number) || fuller.has(number)) continue;
    fuller.set(number, team);
    remarks.tell(`team ${number}`, `“${number}” and “${team}” are taken as one team.`);
  }
  return fuller;
}

function nameCompanion(name: string, count: number): string {
  const suffix = ` +${count}`;
  return shortened(name, LONGEST_NAME - suffix.length) + suffix;
}

export function guestsFrom(read: readonly ListedRow[], remarks: Remarks): ListedGuest[] {
  for (const { row, name, uncounted } of read.filter((listed) => listed.uncounted))
    remarks.tell(
      `size ${row}`,
      `“${shortened(uncounted)}” beside ${name} is no number, so adds nobody.`,
    );
  const names = new Set(read.map(({ name }) => nameKey(name)));
  // Setting a key again keeps its place, so the guests stay in the file's order.
  const rows = new Map(
    read.map((row) => [row, expandParty(dropRepeats(row, names, remarks), names, remarks)]),
  );
  for (const same of grouped(rows, ([, { name }]) => nameKey(name)).values()) {
    const namesakes = same.map(([, listed]) => listed);
    const distinguished = namesakes.length > 1 ? tellApart(namesakes, remarks) : [];
    same.forEach(([key, listed], at) => rows.set(key, distinguished[at] ?? listed));
  }
  const teams = findFullerTeams(read, remarks);

  const guests: ListedGuest[] = [];
  /** A party's first guest is found by its order, or by the name of the latest guest to bear it. */
  const leaders = new Map<string, number>();
  for (const { name, team: listed, partners, size, order, doorNote } of rows.values()) {
    const [, of, host = of] = GUEST_OF.exec(name) ?? [];
    if (of)
      remarks.tell(
        `unnamed ${guests.length}`,
        `“${name}” has no name yet, and can be named at the door.`,
      );
    const party = leaders.get(`name ${nameKey(host ?? '')}`) ?? leaders.get(`order ${order}`);
    const [leader, team] = [party ?? guests.length, teams.get(listed) ?? listed];
    leaders.set(`name ${nameKey(name)}`, leader);
    if (order) leaders.set(`order ${order}`, leader);
    guests.push({ name, team, party, doorNote });
    // A quantity may be anything, and one guest past the limit is enough to refuse the list.
    for (let at = 0; at < size - 1 && guests.length <= MOST_GUESTS; at++) {
      const companion = shortened(partners[at] ?? '') || nameCompanion(name, at + 1);
      guests.push({ name: companion, team, party: leader });
    }
  }
  return guests;
}
