import {
  PRESENCES,
  type BriefGuest,
  type Presence,
  type Standing,
} from '../../contract/guests/standings.ts';
import type { Balances } from '../ledger.ts';
import type { Objection } from '../objection.ts';
import { alphabetical, isUnnamed } from './names.ts';

/** A guest who is removed keeps their row, their number and their starting chips, all unseen. */
export const MARKS = [...PRESENCES, 'removed'] as const;
export type Mark = (typeof MARKS)[number];

export interface GuestRow {
  readonly id: string;
  /** Short enough to call out; two guests may share a name, but not a number. */
  readonly number: number;
  readonly name: string;
  readonly team: string | null;
  /** `null` is their own name, and an empty one hides it. */
  readonly projectorName: string | null;
  readonly presence: Mark;
  readonly role: Standing['role'];
  /** The note may be about the guest's health, so only the door is shown it. */
  readonly doorNote: string | null;
  /** The name that they arrived under, by which a revised list still knows them. */
  readonly listedAs: string;
  /** The first guest of the party that they came with, if that is somebody else. */
  readonly party: string | null;
  /** If this row is a duplicate, the id of the guest whose chips and rounds it now counts towards. */
  readonly mergedInto: string | null;
}

export interface Guest extends GuestRow {
  readonly presence: Presence;
  readonly removed: boolean;
  readonly balances: Balances;
  /** Why they may not stake these chips, where their game has a reason of its own. */
  readonly barred?: Objection;
}

export const isListed = ({ mergedInto, presence }: GuestRow): boolean =>
  !mergedInto && presence !== 'removed';

/** A guest is overdrawn only if two laptops that were apart both spent their chips. */
export const isOverdrawn = ({ balances }: Guest): boolean => balances.purse < 0;

export const isContender = (guest: Guest): boolean =>
  guest.presence !== 'expected' && !guest.role && !isOverdrawn(guest);

export type NameOf = (guest: GuestRow) => string;

export const ownName: NameOf = ({ name }) => name;

export const byName = (a: GuestRow, b: GuestRow): number =>
  alphabetical(a.name, b.name) || a.number - b.number;

export const briefGuestOf = ({
  id,
  number,
  name,
  team,
  presence,
  doorNote,
}: Guest): BriefGuest => ({
  id,
  number,
  name,
  team,
  doorNote,
  here: presence !== 'expected',
  unnamed: isUnnamed(name),
});

/** Each finishes "Ada is". */
export const ROLE_NAMES = { staff: 'staff', unconfirmed: 'not confirmed yet' };
