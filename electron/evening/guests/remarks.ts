// A list's rows as the guests who will be added, with whatever among them needs a look.
import { LONGEST_NAME } from '../../contract/limits.ts';
import { shortened } from '../../contract/shortened.ts';
import { teamNumberOf } from '../../contract/team-words.ts';
import type { ListedGuest, ListReading, ListRemark } from '../../contract/views/guest-list.ts';
import { nameKey } from './names.ts';

export interface ListedRow {
  readonly row: number;
  readonly name: string;
  readonly team: string | null;
  /** The whole party: the guest, their named partners, and any who have no name yet. */
  readonly size: number;
  /** What stands for the party's size where that is no number, or empty. */
  readonly uncounted: string;
  readonly partners: readonly string[];
  /** The number of the order that it was bought in, or empty. */
  readonly order: string;
  /** "Dr", or empty. */
  readonly title: string;
  /** The words in its other columns, which may tell namesakes apart. */
  readonly details: readonly string[];
}

/** Makes a remark, and says whether its fix is wanted. */
type Remark = (key: string, words: string, fix?: string) => boolean;

const COUPLE = /^(.+?) (?:&|and|und|et|\+) (?!\d)(.+)$/i;
const GUEST_OF = /^(?:guest|partner) of (.+)$|^(.+?)(?:['’]s (?:guest|partner)| \+ ?\d+)$/i;
const COUNTED = /^(.+?) (?:\+ ?(\d)|[x×] ?([2-9])|\(([2-9])\))$/i;
const LONGEST_DETAIL = 20;

/** As `Map.groupBy`, which the command line's Node 20 lacks. */
export function grouped<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** "Alan & Jean Carter" share their last name. */
function couple(listed: ListedRow, remark: Remark): ListedRow {
  const [, one = '', other = ''] = COUPLE.exec(listed.name) ?? [];
  const words = `“${listed.name}”: one guest, or two?`;
  if (!one || !remark(`couple ${listed.row}`, words, 'Make it two')) return listed;
  const name = one.includes(' ') ? one : one + (/ .*/.exec(other)?.[0] ?? '');
  const partners = [
    ...(/^(guest|partner|plus one)$/i.test(other) ? [] : [other]),
    ...listed.partners,
  ];
  return { ...listed, name, partners, size: Math.max(listed.size, 2, 1 + partners.length) };
}

/** "Ada +1" is Ada's guest if Ada has a row, and otherwise may be the two of them. */
function counted(listed: ListedRow, names: ReadonlySet<string>, remark: Remark): ListedRow {
  const [, name = '', more, times, inAll = times] = COUNTED.exec(listed.name) ?? [];
  if (!name || names.has(nameKey(name))) return listed;
  const size = more ? 1 + Number(more) : Number(inAll);
  const words = `“${listed.name}”: one guest, or ${size}?`;
  if (!remark(`count ${listed.row}`, words, `Make it ${size}`)) return listed;
  return { ...listed, name, size: Math.max(listed.size, size) };
}

/** Partners may each have a row that names the other. */
function onceEach(listed: ListedRow, names: ReadonlySet<string>, remark: Remark): ListedRow {
  const partners = listed.partners.filter((name) => {
    const words = `“${name}” has a row too, and is added once.`;
    return !names.has(nameKey(name)) || remark(`twice ${listed.row} ${name}`, words, 'Add both');
  });
  return { ...listed, partners, size: listed.size - listed.partners.length + partners.length };
}

/** A title is part of a name. Anything else that tells them apart is only offered. */
function toldApart(same: readonly ListedRow[], remark: Remark): readonly ListedRow[] {
  const [{ name, details }] = same as [ListedRow];
  const allDiffer = (cells: readonly string[]): boolean => new Set(cells).size === same.length;
  const [key, words] = [`namesakes ${name}`, `${same.length} guests are called ${name}`];
  if (allDiffer(same.map(({ title }) => title))) {
    remark(key, `${words}, so they keep their titles.`);
    return same.map((it) => ({ ...it, name: shortened(`${it.title} ${it.name}`.trim()) }));
  }
  const telling = details
    .map((_, at) => same.map((it) => it.details[at] ?? ''))
    .find((cells) => allDiffer(cells) && cells.every((it) => it && it.length <= LONGEST_DETAIL));
  const rows = shortened(same.map(({ row }) => row).join(', '), 20);
  const fix = telling && shortened(`Add ${telling.join(', ')}`, 30);
  if (!remark(key, `${words} (rows ${rows}).`, fix) || !telling) return same;
  return same.map((it, at) => ({ ...it, name: shortened(`${it.name} (${telling[at]})`) }));
}

/** From "3" to "Table 3", where a list has both. */
function fullerTeams(rows: readonly ListedRow[], remark: Remark): Map<string | null, string> {
  const teams = new Set(rows.map(({ team }) => team ?? ''));
  const fuller = new Map<string | null, string>();
  for (const team of teams) {
    const number = teamNumberOf(team);
    if (!number || number === team || !teams.has(number) || fuller.has(number)) continue;
    fuller.set(number, team);
    remark(`team ${number}`, `“${number}” and “${team}” are taken as one team.`);
  }
  return fuller;
}

/** A team may be typed on its first guest's row alone, as merged cells are when saved as CSV. */
function filledDown(rows: readonly ListedRow[], remark: Remark): readonly ListedRow[] {
  const teams = rows.flatMap(({ team }) => team ?? []);
  const areOnce = new Set(teams).size === teams.length && teams.length > 1;
  if (!areOnce || !rows[0]?.team || teams.length > rows.length / 2) return rows;
  const words = 'Each team is named on one row. Are the guests under it in that team too?';
  if (!remark('teams', words, 'Put them in it')) return rows;
  let team: string | null = null;
  return rows.map((it) => ({ ...it, team: (team = it.team ?? team) }));
}

function companion(name: string, count: number): string {
  const suffix = ` +${count}`;
  return shortened(name, LONGEST_NAME - suffix.length) + suffix;
}

export function guestsFrom(
  read: readonly ListedRow[],
  fixes: readonly string[] = [],
  unreadSheets: readonly { name: string }[] = [],
): Pick<ListReading, 'guests' | 'remarks'> {
  const remarks: ListRemark[] = [];
  const remark: Remark = (key, words, fix) => {
    remarks.push({ key, words, fix: fix ?? null });
    return fixes.includes(key);
  };
  for (const { name } of unreadSheets)
    remark(`sheet ${name}`, `The sheet “${name}” has names too, and is not read.`);
  for (const { row, name, uncounted } of read.filter((it) => it.uncounted))
    remark(`size ${row}`, `“${shortened(uncounted)}” beside ${name} is no number, so adds nobody.`);
  const names = new Set(read.map(({ name }) => nameKey(name)));
  const whole = (listed: ListedRow): ListedRow =>
    couple(counted(onceEach(listed, names, remark), names, remark), remark);
  // Setting a key again keeps its place, so the guests stay in the file's order.
  const rows = new Map(filledDown(read, remark).map((listed) => [listed, whole(listed)]));
  for (const same of grouped(rows, ([, { name }]) => nameKey(name)).values()) {
    const namesakes = same.map(([, listed]) => listed);
    const told = namesakes.length > 1 ? toldApart(namesakes, remark) : [];
    same.forEach(([key, listed], at) => rows.set(key, told[at] ?? listed));
  }
  const teams = fullerTeams(read, remark);

  const guests: ListedGuest[] = [];
  /** The first guest of each order's party, and of the party of the latest guest of each name. */
  const leaders = new Map<string, number>();
  for (const { row, name, team: listed, partners, size, order } of rows.values()) {
    const [, of, host = of] = GUEST_OF.exec(name) ?? [];
    if (of) remark(`unnamed ${row}`, `“${name}” has no name yet, and can be named at the door.`);
    const party = leaders.get(`name ${nameKey(host ?? '')}`) ?? leaders.get(`order ${order}`);
    const [leader, team] = [party ?? guests.length, teams.get(listed) ?? listed];
    leaders.set(`name ${nameKey(name)}`, leader);
    if (order) leaders.set(`order ${order}`, leader);
    guests.push({ name, team, party });
    for (let at = 0; at < size - 1; at++)
      guests.push({
        name: shortened(partners[at] ?? '') || companion(name, at + 1),
        team,
        party: leader,
      });
  }
  return { guests, remarks };
}
