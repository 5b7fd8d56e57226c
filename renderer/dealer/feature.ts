import { computed, inject, type Component, type InjectionKey, type Ref } from 'vue';
import type { ListSeparator } from '../../electron/contract/bridge.ts';
import type { EveningView, PastEvening } from '../../electron/contract/dealer-view.ts';
import type { Standing } from '../../electron/contract/guests/standings.ts';
import type { Action } from '../../electron/contract/requests.ts';
import type { Screen } from '../../electron/contract/screens.ts';
import { useClient } from './client.ts';
import type { CureButtons } from './controls/cure-buttons.ts';

export type NamedGuest = Pick<Standing, 'id' | 'number' | 'name'>;

type ComponentWith<Props> = new () => { $props: Props };

export interface Explained {
  readonly icon: Component;
  readonly title: string;
  readonly detail: string;
}

export interface FeatureExports extends Explained {
  readonly workbookNote: string;
  readonly reportAction: Action;
  readonly listAction: (separator: ListSeparator | '\t') => Action;
}

/** A feature that the host can switch on says here all that it adds to the dealer's window. */
export interface Feature {
  readonly isOn: (evening: EveningView) => boolean;
  /** A switch with more positions than Off and On brings its own `choice`. */
  readonly roomSwitch: Explained &
    (
      | { turn(on: boolean, evening: EveningView): unknown }
      | { readonly choice: ComponentWith<{ label: string }> }
    );
  /** The `mark` stands on the screen's tab. */
  readonly screen: {
    readonly name: Screen;
    readonly component: Component;
    readonly mark?: Component;
  };
  readonly cures?: Partial<CureButtons>;
  /** The door and the cashier show this panel under the guest whom they have found. */
  readonly guestPanel?: ComponentWith<{
    idle: boolean;
    awaitGuest: () => Promise<NamedGuest | undefined>;
    onDone?: () => void;
  }>;
  /** The cashier shows this list of the guests who are waiting for them. */
  readonly waitingList?: Component;
  /** The table sells chips in place of a free top-up, which the feature may still offer. */
  readonly sellChips?: (guest: NamedGuest, evening: EveningView, topUpFree: () => void) => void;
  /** The evening may be closed, so only the main process knows whether it used the feature. */
  readonly useExports?: (evening: string) => Ref<FeatureExports | null>;
  readonly pastEveningLink?: {
    readonly words: string;
    isOffered(past: PastEvening): boolean;
    open(past: PastEvening): unknown;
  };
  readonly eraseWarning?: ComponentWith<{ evening: string; title: string }>;
  /** The question before a trial run is cleared lists this noun among the things that go. */
  readonly recordName?: string;
}

/** The list is injected, because a screen that imported it would be in a cycle with its features. */
export const FEATURES_KEY: InjectionKey<readonly Feature[]> = Symbol('features');
export const useFeatures = (): readonly Feature[] => inject(FEATURES_KEY, []);

/** Gives one part of each feature that is on and has it. */
export function useFeatureParts<Part extends 'guestPanel' | 'waitingList'>(
  part: Part,
): Ref<NonNullable<Feature[Part]>[]> {
  const [features, client] = [useFeatures(), useClient()];
  return computed(() =>
    features.flatMap((feature) => {
      const component = feature[part];
      return component && client.evening && feature.isOn(client.evening) ? [component] : [];
    }),
  );
}
