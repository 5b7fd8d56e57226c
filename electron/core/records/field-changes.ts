// From two states of some fields to the edits between them, and from edits back to a state.
import { differ, editFact, rivalsOf, standingEdits, type EditFact, type Edits } from './edits.ts';
import type { Field, FieldDeclarations } from './fields.ts';

type Values = Readonly<Record<string, unknown>>;

const entriesOf = (values: Values): [Field, unknown][] =>
  Object.entries(values) as [Field, unknown][];

interface Placed {
  readonly value: unknown;
  readonly place: number;
}

/** A list's items by name. An item that no edit has placed keeps the place that it has. */
function itemsOf(
  table: FieldDeclarations,
  field: Field,
  list: unknown,
  edits: Edits,
): Map<string, Placed> {
  const items = new Map<string, Placed>();
  for (const [at, value] of ((list ?? []) as object[]).entries()) {
    let item = table[field]?.itemName?.(value) ?? '';
    while (items.has(item)) item += '+';
    items.set(item, { value, place: rivalsOf(edits, field, item)[0]?.place ?? at });
  }
  return items;
}

/** An item that is new, or has moved, is given a place between its neighbours', so that they need no edit. */
function listEdits(
  table: FieldDeclarations,
  field: Field,
  before: unknown,
  after: unknown,
  edits: Edits,
): EditFact[] {
  const [was, now] = [itemsOf(table, field, before, edits), itemsOf(table, field, after, edits)];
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
  return [...removed.map((item) => editFact(field, null, item)), ...changed];
}

/** Compares only the fields that `after` has. */
export const editsBetween = (
  table: FieldDeclarations,
  before: Values,
  after: Values,
  edits: Edits,
): EditFact[] =>
  entriesOf(after).flatMap(([field, value]): EditFact[] => {
    if (!differ(before[field], value)) return [];
    return table[field]?.itemName
      ? listEdits(table, field, before[field], value, edits)
      : [{ kind: 'edit', field, item: '', value }];
  });

function editedList(
  table: FieldDeclarations,
  field: Field,
  list: unknown,
  edits: Edits,
): unknown[] {
  const items = itemsOf(table, field, list, edits);
  for (const { item, value, place = 0 } of standingEdits(edits, field))
    items.set(item, { value, place });
  return [...items]
    .filter(([, { value }]) => value !== null)
    .sort(([a, one], [b, other]) => one.place - other.place || (a < b ? -1 : 1))
    .map(([, { value }]) => value);
}

/** A field that no edit has named stays as it is. */
export const applyEdits = <Some extends Values>(
  table: FieldDeclarations,
  fields: Some,
  edits: Edits,
): Some =>
  Object.fromEntries(
    entriesOf(fields).map(([field, value]) => {
      const [standing = { value }] = rivalsOf(edits, field);
      return [
        field,
        table[field]?.itemName ? editedList(table, field, value, edits) : standing.value,
      ];
    }),
  ) as Some;

/** The edits that a laptop with nothing but the records would need, to come to these fields. */
export function editsLacking(table: FieldDeclarations, fields: Values, edits: Edits): EditFact[] {
  const blank = Object.fromEntries(Object.keys(fields).map((field) => [field, undefined]));
  return editsBetween(table, applyEdits(table, blank, edits), fields, edits);
}
