// From two states of some fields to the edits between them, and from edits back to a state.
import { plannedPrize } from '../../contract/prizes/views.ts';
import { nameKey } from '../guests/names.ts';
import { digestOf } from '../transfer/records/record.ts';
import { differ, edit, rivalsOf, standingEdits, type EditFact, type Edits } from './edits.ts';
import type { Field, ValueOf } from './field-schemas.ts';

/** What tells one item of each list from another. It outlasts the erasing of names, so spells none. */
const ITEM_NAMES = {
  sponsorLogos: ({ id }) => id,
  plannedPrizes: ({ of, place }) => plannedPrize(of, place),
  rafflePrizes: ({ id }) => id,
  prizeDonors: ({ prize }) => prize,
  draws: ({ id }) => id,
  givenAwards: ({ kind }) => kind,
  packages: ({ amount, chips, tickets }) => [amount, chips, tickets].join(' '),
  sponsors: (name) => digestOf('', nameKey(name)),
  extras: (stage) => stage,
  skipped: (prize) => prize,
  waiting: ({ guest }) => guest,
} satisfies { [Of in Field]?: (item: NonNullable<ValueOf<Of>>) => string };

type ListField = keyof typeof ITEM_NAMES;

export type Fields = {
  readonly [Of in Field]: Of extends ListField ? readonly NonNullable<ValueOf<Of>>[] : ValueOf<Of>;
};

interface Placed {
  readonly value: unknown;
  readonly place: number;
}

const isList = (field: Field): field is ListField => field in ITEM_NAMES;
const entriesOf = (fields: Partial<Fields>): [Field, unknown][] =>
  Object.entries(fields) as [Field, unknown][];

/** By name. An item that no edit has placed keeps the place that it has. */
function itemsOf(field: ListField, list: unknown, edits: Edits): Map<string, Placed> {
  const items = new Map<string, Placed>();
  for (const [at, value] of ((list ?? []) as never[]).entries()) {
    let item: string = ITEM_NAMES[field](value);
    while (items.has(item)) item += '+';
    items.set(item, { value, place: rivalsOf(edits, field, item)[0]?.place ?? at });
  }
  return items;
}

/** An item that is new, or has moved, is given a place between its neighbours', so that they need no edit. */
function listEdits(field: ListField, before: unknown, after: unknown, edits: Edits): EditFact[] {
  const [was, now] = [itemsOf(field, before, edits), itemsOf(field, after, edits)];
  const names = [...now.keys()];
  let place = -1;
  const changed = [...now].flatMap(([item, { value }], at): EditFact[] => {
    const old = was.get(item);
    const isInPlace = old !== undefined && old.place >= place;
    const next = (): number | undefined =>
      names
        .slice(at + 1)
        .map((it) => was.get(it)?.place ?? -1)
        .find((it) => it > place);
    place = isInPlace ? old.place : (place + (next() ?? place + 2)) / 2;
    return isInPlace && !differ(old.value, value)
      ? []
      : [{ kind: 'edit', field, item, value, place }];
  });
  const removed = [...was.keys()].filter((item) => !now.has(item));
  return [...removed.map((item) => edit(field, null, item)), ...changed];
}

/** Only of the fields that `after` has. */
export const editsBetween = (
  before: Partial<Fields>,
  after: Partial<Fields>,
  edits: Edits,
): EditFact[] =>
  entriesOf(after).flatMap(([field, value]): EditFact[] => {
    if (!differ(before[field], value)) return [];
    return isList(field)
      ? listEdits(field, before[field], value, edits)
      : [{ kind: 'edit', field, item: '', value }];
  });

function editedList(field: ListField, list: unknown, edits: Edits): unknown[] {
  const items = itemsOf(field, list, edits);
  for (const { item, value, place = 0 } of standingEdits(edits, field))
    items.set(item, { value, place });
  return [...items]
    .filter(([, { value }]) => value !== null)
    .sort(([a, one], [b, other]) => one.place - other.place || (a < b ? -1 : 1))
    .map(([, { value }]) => value);
}

/** A field that no edit has named stays as it is. */
export const edited = <Some extends Partial<Fields>>(fields: Some, edits: Edits): Some =>
  Object.fromEntries(
    entriesOf(fields).map(([field, value]) => {
      const [standing = { value }] = rivalsOf(edits, field);
      return [field, isList(field) ? editedList(field, value, edits) : standing.value];
    }),
  ) as Some;

/** The edits that a laptop with nothing but the records would need, to come to these fields. */
export function editsLacking(fields: Partial<Fields>, edits: Edits): EditFact[] {
  const blank = Object.fromEntries(Object.keys(fields).map((field) => [field, undefined]));
  return editsBetween(edited(blank, edits), fields, edits);
}
