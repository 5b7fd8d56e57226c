// The leaders' fortunes over the evening, for the client's report.
import type { ChipLine } from '../contract/exports/papers.ts';
import type { RankBy } from '../contract/prizes/plan.ts';
import type { BookEntry, Books } from '../core/books.ts';
import type { Guest } from '../core/guests/guest.ts';
import { applyMovement, NO_CHIPS, ownedChange } from '../core/ledger.ts';
import type { EveningRecord } from '../core/records/record.ts';
import { awayOf } from '../features/cashier/chips-away.ts';
import { isCount } from '../features/cashier/entry.ts';
import { cashierRecordsByGuest, tallyOf } from '../features/cashier/tally.ts';
import { creditsChipsAway, scoreOf } from '../features/prizes/standings.ts';

const CHARTED = 5;
const MOST_POINTS = 300;

/** Leaves out each entry that was taken back, and the entry that took it back. */
function withoutMistakes(entries: readonly BookEntry[]): BookEntry[] {
  const corrects = ({ kind }: BookEntry): boolean =>
    kind === 'reversal' || kind.startsWith('adjustment');
  const corrected = new Set(entries.filter(corrects).map(({ guest }) => guest));
  const dropped = new Set<BookEntry>();
  const alike = new Map<string, BookEntry[]>();
  for (const entry of entries.filter(({ guest }) => corrected.has(guest))) {
    const { guest, from, to, amount } = entry;
    const key = [guest, from, to, amount].join();
    const mistake = corrects(entry) && alike.get([guest, to, from, amount].join())?.pop();
    if (mistake) dropped.add(mistake).add(entry);
    else if (!alike.get(key)?.push(entry)) alike.set(key, [entry]);
  }
  return entries.filter((entry) => !dropped.has(entry));
}

/** How many chips a guest had at the other games, from each time that it changed. */
function awayOverTime(records: readonly EveningRecord[]): Map<number, number> {
  const { entries, movements } = tallyOf(records);
  // A count that was replaced is not on the chart, so must not end the wait for the chips either.
  const changes = entries.filter(
    (entry) =>
      entry.type.startsWith('chips-') ||
      (isCount(entry) && (entry.amount === 0 || movements.has(entry.id))),
  );
  const asOf = (at: number): EveningRecord[] =>
    records.filter((record) => record.kind !== 'cashier' || record.origin.at <= at);
  return new Map(changes.map(({ origin: { at } }) => [at, tallyOf(asOf(at)).away]));
}

/** A guest's score at each time that it changed. Chips at the other games are theirs until they are counted. */
function scoresOverTime(
  guest: Guest,
  entries: readonly BookEntry[],
  records: readonly EveningRecord[],
  by: RankBy,
): [at: number, score: number][] {
  const [awayAt, entriesAt] = [awayOverTime(records), Map.groupBy(entries, ({ at }) => at)];
  let [balances, away] = [NO_CHIPS, 0];
  return [...new Set([...entriesAt.keys(), ...awayAt.keys()])]
    .sort((a, b) => a - b)
    .map((at) => {
      balances = (entriesAt.get(at) ?? []).reduce(applyMovement, balances);
      away = awayAt.get(at) ?? away;
      return [at, scoreOf({ ...guest, balances }, by) + away];
    });
}

/** `leaders` are best first. The lines start at the first bet or cashier's entry: the list may be a week older. */
export function leadersLines(books: Books, leaders: readonly Guest[], by: RankBy): ChipLine[] {
  const { evening } = books;
  const { guests } = evening;
  const entries = withoutMistakes([...books.entries()]);
  const isGiven = ({ from, to }: BookEntry): boolean =>
    [from, to].some(
      (account) => account === 'starting-chips' || (by === 'gain' && account === 'top-ups'),
    );
  const times = entries.filter((entry) => !isGiven(entry)).map(({ at }) => at);
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  if (first >= last) return [];
  const records = cashierRecordsByGuest(books);
  return leaders.slice(0, CHARTED).map((guest) => {
    const own = entries.filter(
      (entry) => guests.idOf(entry.guest) === guest.id && ownedChange(entry) !== 0,
    );
    const points = scoresOverTime(guest, own, records.get(guest.id) ?? [], by);
    const during = points.filter(([at]) => at >= first && at <= last);
    const opening = points.findLast(([at]) => at < first);
    const stride = Math.ceil(during.length / MOST_POINTS);
    return {
      name: guests.nameOnProjector(guest),
      away: creditsChipsAway(evening, 'guests') ? awayOf(evening, guest.id) : 0,
      points: [
        ...(opening ? [[first, opening[1]] as const] : []),
        ...during.filter((_, place) => place % stride === 0),
        [last, scoreOf(guest, by)],
      ],
    };
  });
}
