// What an evening's edits come to. Of two that had not seen each other both are kept, and one stands.
import { z } from 'zod';
import { KEPT_LOGO } from '../../contract/limits.ts';
import type { Field, FieldDeclaration, FieldDeclarations, ValueOf } from './fields.ts';
import { unsuperseded } from './precedence.ts';
import {
  afterSchema,
  byId,
  defineRecord,
  ofKind,
  type EveningRecord,
  type Fact,
  type RecordOf,
} from './record.ts';

export const EDIT_RECORDS = {
  edit: defineRecord(
    {
      field: z.string().max(40),
      item: z.string().max(100),
      value: z.unknown(),
      /** Where the item stands in its list. */
      place: z.number().optional(),
      implied: z.literal(true).optional(),
      /** The pixels of a picture that the value names, on their way to another laptop. They are stored apart. */
      png: z
        .base64()
        .max(1.4 * KEPT_LOGO.bytes)
        .optional(),
      after: afterSchema,
    },
    {
      withoutNames: ({ field, value }, erase) => ({ value: erase(field, value) }),
      idOf: ({ field, item }, command) => `${command}/${field}/${item}`,
      subjectOf: () => '',
    },
  ),
};

declare module './record.ts' {
  interface RecordsByFeature {
    edits: typeof EDIT_RECORDS;
  }
}

export interface Edit<Of extends Field = Field> extends RecordOf<'edit'> {
  readonly field: Of;
  readonly value: ValueOf<Of>;
}

interface Item {
  readonly all: readonly Edit[];
  /** The edits that no other has seen. The first stands. */
  readonly rivals: readonly Edit[];
}

/** Edits by field, and then by item. A field that is no list has one item, whose name is empty. */
export type Edits = ReadonlyMap<string, ReadonlyMap<string, Item>>;

export const NO_EDITS: Edits = new Map();

/** What the host did beats what was only implied, and something beats nothing. */
const standingFirst =
  (field: FieldDeclaration | undefined) =>
  (a: Edit, b: Edit): number =>
    (field?.furthestFirst?.(a.value, b.value) ?? 0) ||
    Number(a.implied ?? false) - Number(b.implied ?? false) ||
    Number(a.value === null) - Number(b.value === null) ||
    byId(a, b);

/** A field that these records do not name stays the same object, which shows that it is unchanged. */
export function editsWith(
  before: Edits,
  records: readonly EveningRecord[],
  fields: FieldDeclarations = {},
): Edits {
  const added = ofKind(records, 'edit') as Edit[];
  if (added.length === 0) return before;
  const edits = new Map(before);
  for (const [field, ofField] of Map.groupBy(added, (each) => each.field)) {
    const items = new Map(before.get(field));
    for (const [item, ofItem] of Map.groupBy(ofField, (each) => each.item)) {
      const all = [...(items.get(item)?.all ?? []), ...ofItem];
      items.set(item, { all, rivals: unsuperseded(all).sort(standingFirst(fields[field])) });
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

export const editFact = <Of extends Field>(field: Of, value: ValueOf<Of>, item = ''): EditFact => ({
  kind: 'edit',
  field,
  item,
  value,
});

/** Marks an edit that nobody asked for, so that it gives way to one that somebody did. */
export const asImplied = (fact: EditFact): EditFact => ({ ...fact, implied: true });

export const differ = (a: unknown, b: unknown): boolean =>
  a !== b && JSON.stringify(a) !== JSON.stringify(b);
