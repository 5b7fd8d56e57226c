// What an evening's edits come to. Of two that had not seen each other both are kept, and one stands.
import type { Podium } from '../prizes/prizes.ts';
import { latest } from '../transfer/records/order.ts';
import {
  byId,
  ofKind,
  type EveningRecord,
  type Fact,
  type RecordOf,
} from '../transfer/records/record.ts';
import type { Field, ValueOf } from './field-schemas.ts';

export interface Edit<Of extends Field = Field> extends RecordOf<'edit'> {
  readonly field: Of;
  readonly value: ValueOf<Of>;
}

interface Item {
  readonly all: readonly Edit[];
  /** Those that no other has seen. The first stands. */
  readonly rivals: readonly Edit[];
}

/** By field, and then by item. A field that is no list has one item, whose name is empty. */
export type Edits = ReadonlyMap<Field, ReadonlyMap<string, Item>>;

export const NO_EDITS: Edits = new Map();

type Ranking<Of extends Field> = (a: ValueOf<Of>, b: ValueOf<Of>) => number;

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);
const moreRevealed = (a: Podium | null, b: Podium | null): number =>
  (b?.revealed ?? 0) - (a?.revealed ?? 0);

/** Where one of two values has plainly got further than the other, it stands. */
const FURTHEST_FIRST: { readonly [Of in Field]?: Ranking<Of> } = {
  guestPodium: moreRevealed,
  teamPodium: moreRevealed,
  finalTable: (a, b) =>
    a && b
      ? b.stacks.length - a.stacks.length || byText(String(a.stacks), String(b.stacks))
      : Number(!b) - Number(!a),
};

/** What the host did beats what was only implied, and something beats nothing. */
function standingFirst(a: Edit, b: Edit): number {
  const ranking = FURTHEST_FIRST[a.field] as Ranking<Field> | undefined;
  return (
    (ranking?.(a.value, b.value) ?? 0) ||
    Number(a.implied ?? false) - Number(b.implied ?? false) ||
    Number(a.value === null) - Number(b.value === null) ||
    byId(a, b)
  );
}

/** A field that these records do not name stays the same object, which shows that it is unchanged. */
export function editsWith(before: Edits, records: readonly EveningRecord[]): Edits {
  const added = ofKind(records, 'edit') as Edit[];
  if (added.length === 0) return before;
  const edits = new Map(before);
  for (const [field, ofField] of Map.groupBy(added, (each) => each.field)) {
    const items = new Map(before.get(field));
    for (const [item, ofItem] of Map.groupBy(ofField, (each) => each.item)) {
      const all = [...(items.get(item)?.all ?? []), ...ofItem];
      items.set(item, { all, rivals: latest(all).sort(standingFirst) });
    }
    edits.set(field, items);
  }
  return edits;
}

export const everyEdit = <Of extends Field>(
  edits: Edits,
  field: Of,
  item = '',
): readonly Edit<Of>[] => (edits.get(field)?.get(item)?.all ?? []) as readonly Edit<Of>[];

/** The edits that no other has seen. The first stands. */
export const rivalsOf = <Of extends Field>(
  edits: Edits,
  field: Of,
  item = '',
): readonly Edit<Of>[] => (edits.get(field)?.get(item)?.rivals ?? []) as readonly Edit<Of>[];

export const valueOf = <Of extends Field>(
  edits: Edits,
  field: Of,
  item = '',
): ValueOf<Of> | undefined => rivalsOf(edits, field, item)[0]?.value;

/** The edit that stands for each item. */
export const standingEdits = <Of extends Field>(edits: Edits, field: Of): Edit<Of>[] =>
  [...(edits.get(field)?.values() ?? [])].map(({ rivals }) => rivals[0] as Edit<Of>);

export type EditFact = Extract<Fact, { kind: 'edit' }>;

export const edit = <Of extends Field>(field: Of, value: ValueOf<Of>, item = ''): EditFact => ({
  kind: 'edit',
  field,
  item,
  value,
});

/** For an edit that nobody asked for, which gives way to one that somebody did. */
export const implied = (fact: EditFact): EditFact => ({ ...fact, implied: true });

export const differ = (a: unknown, b: unknown): boolean =>
  a !== b && JSON.stringify(a) !== JSON.stringify(b);
