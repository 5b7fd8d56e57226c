// Guests of one name who were added at two laptops, neither of which knew of the other's. They may be one person.
import { counted } from '../../contract/figures.ts';
import type { Change } from '../../core/change.ts';
import {
  acceptChoice,
  decisionKeyOf,
  isAccepted,
  type OpenDecision,
} from '../../core/decisions.ts';
import type { Evening } from '../../core/evening.ts';
import type { Context, DecisionFinder } from '../../core/feature.ts';
import { recordsOfGuest } from '../../core/guests/details.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { nameKey } from '../../core/guests/names.ts';
import { staffDeviceOf } from '../../core/laptops/members.ts';
import { ofKind, type EveningRecord } from '../../core/records/record.ts';
import type { StoredRecords } from '../../core/records/stored-records.ts';
import { MOST_NAMED } from '../../core/summary.ts';
import { byNumber } from '../prizes/index.ts';
import { mergeGuests } from './commands.ts';

/** More pairs than this come from a list that was imported twice, and are decided all at once. */
const MOST_ONE_BY_ONE = 4;

type Pair = readonly [kept: Guest, duplicate: Guest];

function pairsAmong(evening: Evening, namesakes: readonly Guest[], records: StoredRecords): Pair[] {
  const listings = new Map(
    namesakes.map((guest) => [guest, ofKind(recordsOfGuest(evening, guest.id, records), 'guest')]),
  );
  // A volunteer's device may have added them at two hubs, so only `namesakes` says what it knew.
  const sourceOf = ({ origin }: EveningRecord): string =>
    staffDeviceOf(evening, origin.table) ? origin.command : origin.table;
  const laptopsOf = new Map([...listings].map(([guest, listed]) => [guest, listed.map(sourceOf)]));
  const knewOf = (one: Guest, other: Guest): boolean =>
    listings
      .get(one)
      ?.some(({ namesakes: known }) => known?.some((id) => evening.guests.idOf(id) === other.id)) ??
    false;
  const kept: Guest[] = [];
  return namesakes.flatMap((guest): Pair[] => {
    const own = laptopsOf.get(guest) ?? [];
    const first = kept.find(
      (other) =>
        !laptopsOf.get(other)?.some((laptop) => own.includes(laptop)) &&
        !knewOf(guest, other) &&
        !knewOf(other, guest),
    );
    if (!first) {
      kept.push(guest);
      return [];
    }
    // Two Sams on each of two lists are two people, and not one.
    laptopsOf.get(first)?.push(...own);
    return [[first, guest]];
  });
}

function decisionOn(evening: Evening, pairs: readonly Pair[], context: Context): OpenDecision {
  const [[first, second], another] = pairs as [Pair, Pair?];
  const names = pairs.slice(0, MOST_NAMED).map(([{ name }]) => name);
  function merge(): Change {
    const merges = pairs.map(([kept, duplicate]) =>
      mergeGuests(evening, { guest: kept.id, duplicate: duplicate.id }, context),
    );
    // One command makes one record of a kind for a guest, so a third copy waits for the next press.
    const once = merges.filter(
      (_, at) => pairs.findIndex(([kept]) => kept === pairs[at]?.[0]) === at,
    );
    return {
      summary: another ? { kind: 'decision', about: 'namesakes' } : merges[0]?.summary,
      facts: once.flatMap(({ facts = [] }) => facts),
    };
  }
  const [same, different] = another
    ? ['The same people', 'Different people']
    : ['One person', 'Two people'];
  return {
    key: decisionKeyOf(pairs.flat()),
    title: another
      ? `${counted(pairs.length, 'guest')} were added at two laptops`
      : `${first.name} was added at two laptops`,
    detail: another
      ? `${names.join(', ')} and others.`
      : `As guests ${first.number} and ${second.number}.`,
    choices: [
      { key: 'merge', words: same, note: 'Merge them', change: merge },
      acceptChoice(pairs.map(decisionKeyOf), different, 'namesakes'),
    ],
  };
}

export const namesakeDecisions: DecisionFinder = (evening, context) => {
  const byName = Map.groupBy(evening.guests.all(), ({ name, listedAs }) =>
    nameKey(`${name}\n${listedAs}`),
  );
  const pairs = [...byName.values()]
    .filter(({ length }) => length > 1)
    .flatMap((namesakes) => pairsAmong(evening, namesakes.sort(byNumber), context.records))
    .filter((pair) => !isAccepted(evening, decisionKeyOf(pair)));
  const groups = pairs.length > MOST_ONE_BY_ONE ? [pairs] : pairs.map((pair) => [pair]);
  return groups.map((group) => decisionOn(evening, group, context));
};
