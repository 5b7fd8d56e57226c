// An evening that several laptops share as it happens.
import type { Hub } from '../../contract/laptop-network.ts';
import { laptopName } from '../../contract/views/laptops.ts';
import { allOf, type ValueOf, type Values } from './values.ts';

/** How many updates of each document. */
export type Counts = Readonly<Record<string, number>>;

/** What no other laptop is told. */
export interface Unshared {
  /** Until it has heard from every other laptop, it may have given away any guest whom it seems to hold. */
  readonly restored: boolean;
  /** What each guest who was seated anyway may still lose. */
  readonly allowances: Readonly<Record<string, number>>;
}

export interface Live {
  readonly values: Values;
  /** Those that are stored here. */
  readonly counts: Counts;
  readonly own: Unshared;
}

export const NEWLY_LIVE: Live = {
  values: {},
  counts: {},
  own: { restored: false, allowances: {} },
};

/** A laptop goes by its table's id, whatever its job. */
export type Member = ValueOf<'member'>['is'] & { readonly id: string };

export const hubOf = ({ values }: Live): Hub =>
  values.hub?.['']?.is ?? { laptop: '', generation: 0 };

export const isMember = ({ values }: Live, laptop: string): boolean =>
  Boolean(values.member?.[laptop]) && !values.removed?.[laptop];

/** As against the one that started it, which admitted itself. */
export const hasJoined = ({ values }: Live, laptop: string): boolean =>
  values.member?.[laptop]?.stamp[2] !== laptop;

export const membersOf = (live: Live): Member[] =>
  allOf(live.values, 'member')
    .filter(({ of }) => isMember(live, of))
    .map(({ of: id, is }) => ({ id, ...is }))
    .sort((a, b) => a.number - b.number);

export function nameOf({ values }: Live, laptop: string): string {
  const member = values.member?.[laptop]?.is;
  return member ? laptopName(member) : 'another laptop';
}

/** Whether the first has all that the second has. */
export const covers = (ours: Counts, theirs: Counts): boolean =>
  Object.entries(theirs).every(([document, count]) => (ours[document] ?? 0) >= count);
