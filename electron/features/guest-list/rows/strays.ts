// Rows of a list that are unlike their neighbours: a spare seat, a total, a note among the names.
import { grouped, mostly, share } from '../../../contract/lists.ts';
import { shortened } from '../../../contract/shortened.ts';
import { nameKey, namesSomebody } from '../../../core/guests/names.ts';
import type { ListedRow } from './listed-rows.ts';
import type { Remarks } from './remarks.ts';

type Rows = readonly ListedRow[];
type Verdict = 'stray' | 'doubtful' | 'guest';

export const A_TOTAL = 'A total';

/** A stand-in is a real guest who has no name yet. */
const STAND_IN = /^(guest|partner|plus one)\b|\+ ?\d|['’]s \S+$/i;
const IN_BRACKETS = /^[([].*[)\]]$/;
/** A smaller figure is not taken for a total, since one and one make two in any list. */
const LEAST_TOTAL = 4;

const hasFewWords = (name: string): boolean => /^\p{L}\S*( \S+){1,2}$/u.test(name);

/** A total stands at the foot of a group, with a figure that sums the group or everything above. */
function totalsIn(rows: Rows): Set<ListedRow> {
  const totals = new Set(rows.filter(({ reason }) => reason === A_TOTAL));
  for (const column of rows[0]?.look.figures.keys() ?? []) {
    let [all, group, terms] = [0, 0, 0];
    for (const [at, row] of rows.entries()) {
      const [figure = 0, next] = [row.look.figures[column], rows[at + 1]];
      const isFoot = !next || next.look.apart || next.team !== row.team;
      const isSum = (figure === group && terms > 1) || (figure === all && group !== all);
      const isTotal = figure >= LEAST_TOTAL && isSum && (isFoot || !namesSomebody(row.name));
      if (isTotal || row.reason === A_TOTAL) {
        totals.add(row);
        [group, terms] = [0, 0];
      } else [all, group, terms] = [all + figure, group + figure, terms + 1];
    }
  }
  return totals;
}

/** Seats count 1, 2, 3 and start again at the next table. */
const hasSeats = (rows: Rows): boolean =>
  (rows[0]?.look.figures ?? []).some((_, column) => {
    const seat = (at: number): number => rows[at]?.look.figures[column] ?? 0;
    return (
      share([...rows.keys()], (at) => seat(at) === 1 || seat(at) === seat(at - 1) + 1) > 0.9 &&
      seat(2) === 3 &&
      rows.some((_row, at) => at > 0 && seat(at) === 1)
    );
  });

/** A filler is a name that stands only after a table's last guest, as if to make up its number. */
function fillersIn(rows: Rows): Set<string> {
  const [fillers, others] = [new Set<string>(), new Set<string>()];
  const keys = rows.map(({ name }) => nameKey(name));
  for (const [at, key] of keys.entries()) {
    const [team, before, after] = [at, at - 1, at + 1].map((place) => rows[place]?.team);
    const isLast = team && before === team && (after !== team || keys[at + 1] === key);
    (isLast ? fillers : others).add(key);
  }
  return new Set([...fillers].filter((key) => !others.has(key)));
}

function verdictsOn(rows: Rows): Verdict[] {
  // A list may be all in small letters, or all first names, and then few words tell nothing.
  const names = rows.flatMap(({ name, reason }) => (reason || IN_BRACKETS.test(name) ? [] : name));
  const isSomebody = [namesSomebody, hasFewWords].find((test) => mostly(names, test));
  const isUnlike = (name: string): boolean =>
    !!isSomebody && !isSomebody(name) && !STAND_IN.test(name);
  const areNamesUsual = rows.length > 3 && share(rows, ({ name }) => isUnlike(name)) < 0.5;
  const [totals, namesakes] = [totalsIn(rows), grouped(rows, ({ name }) => nameKey(name))];
  const fillers = fillersIn(rows);
  const lastGuest = rows.findLastIndex((row) => !totals.has(row) && !isUnlike(row.name));
  const lastTotal = rows.findLastIndex((row) => totals.has(row));
  const areBulleted = share(rows, ({ look }) => look.bulleted) >= 0.5 && rows.length > 2;
  const [areSeats, firstSeated] = [hasSeats(rows), rows.findIndex(({ team }) => team)];
  const areAllSeated = firstSeated < 3 && rows.slice(firstSeated).every(({ team }) => team);

  return rows.map((row, at) => {
    const { name, look } = row;
    const same = namesakes.get(nameKey(name)) ?? [];
    const [isTotal, isOdd] = [totals.has(row), isUnlike(name)];
    const isAtTablesEnd = fillers.has(nameKey(name));
    const isOutside =
      (areBulleted && !look.bulleted) ||
      (areAllSeated && at < firstSeated && (isOdd || rows[at + 1]?.look.apart));
    const isRepeated = same.length > 1 && !STAND_IN.test(name);
    if (look.isPersonal || row.reason) return 'guest';
    if (IN_BRACKETS.test(name) || (isOutside && !namesSomebody(name))) return 'stray';
    if (isTotal && (isOdd || (look.apart && at > 2))) return 'stray';
    if (isOdd && lastTotal > lastGuest && at > lastTotal) return 'stray';
    if (isOdd && isRepeated && (areSeats || isAtTablesEnd)) return 'stray';
    // "Empty Seat" has the shape of a name, but nobody sits at two tables.
    const isEverywhere = isRepeated && isAtTablesEnd && same[0]?.team !== same.at(-1)?.team;
    return isTotal || isOutside || isEverywhere || (isOdd && areNamesUsual) ? 'doubtful' : 'guest';
  });
}

/** The host is asked about the doubtful rows all at once, and may then change any. */
export function findStrays(rows: Rows, remarks: Remarks, isFirstAGuest: boolean): Set<ListedRow> {
  const verdicts = verdictsOn(rows);
  const odd = rows.filter((_, at) => verdicts[at] !== 'guest' && !(at === 0 && isFirstAGuest));
  const sure = new Set(
    rows.flatMap(({ name }, at) => (verdicts[at] === 'stray' ? nameKey(name) : [])),
  );
  const asked = odd.map(({ name }) => name).filter((name) => !sure.has(nameKey(name)));
  const areGuests =
    !asked[0] || remarks.ask('strays', 'Are these guests?', asked, ['Guests', 'Not guests']);
  const strays = [...grouped(odd, ({ name }) => nameKey(name))].filter(([key, [row]]) => {
    const words = `“${shortened(row?.name ?? '')}” does not look like a guest.`;
    return remarks.offer(`stray ${key}`, words, 'Leave out', sure.has(key) || !areGuests);
  });
  return new Set(strays.flatMap(([, same]) => same));
}
