// What an edit can name. An edit sets one field, or one item of a field that is a list.
import type { z } from 'zod';
import type { Intersection } from '../kinds.ts';
import type { Role } from '../permissions.ts';

export interface FieldRules<Value> {
  /** Among live laptops: only a hub, each laptop for its own item, or these roles. Without this, whoever may send the command. */
  readonly setBy?: 'hub' | 'own-laptop' | readonly Role[];
  /** A hub's field that a desk or a table may imply all the same. */
  readonly mayBeImplied?: true;
  /** The field means nothing to another gathering of laptops, so is never offered to one. */
  readonly ofOneGathering?: true;
  /** Nothing refers to the field, so erasing names drops its edits. */
  readonly isErasedWhole?: true;
  /** Where one of two rival values has plainly got further than the other, it stands. */
  furthestFirst?(a: Value, b: Value): number;
  /** The guests who must be listed before an edit of this value. */
  guestsNamed?(value: NonNullable<Value>): readonly string[];
}

export interface FieldDeclaration<Value = unknown> extends FieldRules<Value> {
  readonly schema: z.ZodType<Value>;
  /** What tells one item of a list from another. It outlasts the erasing of names, so must spell none. */
  itemName?(item: NonNullable<Value>): string;
}

export const defineField = <Value>(
  schema: z.ZodType<Value>,
  rules: FieldRules<NoInfer<Value>> = {},
): FieldDeclaration<Value> => ({ schema, ...rules });

export interface ListDeclaration<Item> extends FieldDeclaration<Item | null> {
  itemName(item: Item): string;
}

/** An edit of `null` takes its item out of the list. */
export const defineList = <Item>(
  item: z.ZodType<Item>,
  itemName: (item: NoInfer<Item>) => string,
  rules: FieldRules<NoInfer<Item> | null> = {},
): ListDeclaration<Item> => ({ schema: item.nullable(), itemName, ...rules });

/** A field for each schema, all with the same rules. */
export const defineFields = <Shape extends z.ZodRawShape>(
  shape: Shape,
  rules: FieldRules<unknown> = {},
): { [Name in keyof Shape]: FieldDeclaration<z.output<Shape[Name]>> } =>
  Object.fromEntries(
    Object.entries(shape).map(([name, schema]) => [name, { schema, ...rules }]),
  ) as never;

export type FieldDeclarations = Readonly<Record<string, FieldDeclaration>>;

/** The value of each of a table's fields, with each list whole. */
export type FieldValues<Table> = {
  readonly [Name in keyof Table]: Table[Name] extends ListDeclaration<infer Item>
    ? readonly Item[]
    : Table[Name] extends FieldDeclaration<infer Value>
      ? Value
      : never;
};

/** Each feature adds its table of fields with `declare module`. */
export interface FieldsByFeature {}

type EveryField = Intersection<FieldsByFeature[keyof FieldsByFeature]>;

export type Field = keyof EveryField;
export type ValueOf<Of extends Field> = z.output<EveryField[Of]['schema']>;
