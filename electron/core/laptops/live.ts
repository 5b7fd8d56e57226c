// What this laptop keeps to itself of an evening that several share as it happens.
import { Refused } from '../../contract/refusal.ts';

/** What the hub has last called out to the room. Each laptop acts on a call once, and knows it by its id. */
export interface Calls {
  /** A table follows only the running order and the prizes. A desk or a screen follows every scene. */
  readonly scene: { readonly id: string; readonly atTables: boolean } | null;
  readonly lastHands: string | null;
}

export interface Live {
  /** Every laptop of the evening has it, and no file does. */
  readonly key: string;
  /** The computer that this database was on. On any other, it is another laptop. */
  readonly device: string;
  /** Until it has caught up, it may have given away any guest whom it seems to hold. */
  readonly restored: boolean;
  /** What each guest who was seated anyway may still lose. */
  readonly allowances: Readonly<Record<string, number>>;
  /** Where each laptop would listen as the hub. */
  readonly addresses: Readonly<Record<string, string>>;
  readonly calls: Calls;
  /** What an older version shared, until it has been made into records. */
  readonly older?: readonly unknown[];
}

export const newLive = (key: string, device: string): Live => ({
  key,
  device,
  restored: false,
  allowances: {},
  addresses: {},
  calls: { scene: null, lastHands: null },
});

export function requireLive({ live }: { readonly live: Live | null }): Live {
  if (!live) throw new Refused('wrong-moment', 'Switch on More laptops first.');
  return live;
}

/** Whether a hub is going live, and so has set-up that is not yet in its records. */
export const isStartingLive = (
  before: { readonly live: Live | null },
  after: { readonly live: Live | null; readonly main: boolean | null },
): boolean => Boolean(after.live && after.main && (!before.live || before.live.older));
