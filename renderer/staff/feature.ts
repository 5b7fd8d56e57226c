import { inject, type InjectionKey, type Ref, type VNode } from 'vue';
import type { Action } from '../../electron/contract/requests.ts';
import type { StaffGuest, StaffView } from '../../electron/contract/staff/views.ts';
import type { Entry } from './entries/entry-book.ts';

/** The sheet says `sent` once its entry is made, and `close`. */
export type GuestSheet = (view: StaffView) => VNode | null;

/** What a feature puts around the guests' page. */
export interface Work {
  readonly tabs: Readonly<Record<string, { readonly label: string; readonly page: VNode }>>;
  /** The banner stays in sight at the foot of the guests' page. */
  readonly banner: VNode | null;
  readonly sheet: VNode | null;
}

/** A feature says here all that it adds to a volunteer's page. */
export interface Feature {
  /** Gives `null` while the feature has no work for this device. */
  readonly useWork?: (view: () => StaffView) => Ref<Work | null>;
  /** The buttons stand among those for the chosen guest. */
  readonly guestButtons?: (
    view: StaffView,
    guest: StaffGuest,
    open: (sheet: GuestSheet) => void,
  ) => VNode | null;
  /** Gives the command that takes back an entry of the feature's. */
  readonly takeBackOf?: (entry: Entry) => Action | null;
  /** These entries show elsewhere, and must not cost the chance to take back the entry before. */
  readonly minorEntries?: readonly Action['type'][];
  /** What the volunteer has to hand in, once the evening is closed. */
  readonly toHandIn?: (view: StaffView) => VNode | null;
}

/** The list is injected, because a page that imported it would be in a cycle with its features. */
export const FEATURES_KEY: InjectionKey<readonly Feature[]> = Symbol('features');

/** Gives a function that collects the answer of every feature that has one. */
export function useFeatures(): <Answer>(
  ask: (feature: Feature) => Answer | null | undefined,
) => Answer[] {
  const features = inject(FEATURES_KEY, []);
  return (ask) => features.flatMap((feature) => ask(feature) ?? []);
}
