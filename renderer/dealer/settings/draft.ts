import { computed, type Ref, type WritableComputedRef } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import type { Settings } from '../../../electron/contract/settings.ts';
import type { Preset, Rules } from '../../../electron/contract/table/rules.ts';
import { typedAmount } from '../controls/typed-amount.ts';

/** Settings as a form holds them, with amounts still as they were typed. */
export interface Draft {
  title: string;
  startingChips: string;
  minBet: string;
  maxBet: string;
  cutCard: number;
  rules: Rules;
  realCards: boolean;
  behind: boolean;
  turnHands: number;
}

export const draftOf = (settings: Settings): Draft => ({
  ...settings,
  startingChips: figure(settings.startingChips),
  minBet: figure(settings.minBet),
  maxBet: figure(settings.maxBet),
});

export const settingsFrom = (draft: Draft): Settings => ({
  title: draft.title,
  startingChips: typedAmount(draft.startingChips),
  minBet: typedAmount(draft.minBet),
  maxBet: typedAmount(draft.maxBet),
  cutCard: draft.cutCard,
  realCards: draft.realCards,
  behind: draft.behind,
  turnHands: draft.turnHands,
  // Copied down to the list, because Vue's proxies cannot cross to the main process.
  rules: { ...draft.rules, noSplit: [...draft.rules.noSplit] },
});

const sameRules = (a: Rules, b: Rules): boolean =>
  (Object.keys(a) as (keyof Rules)[]).every((rule) => String(a[rule]) === String(b[rule]));

export const PRESET_NAMES: readonly (readonly [Preset, string])[] = [
  ['fun-casino', 'Fun casino'],
  ['classic', 'Classic'],
];

/** The preset that a draft's rules match, if any. Setting it replaces them. */
export const presetOf = (
  draft: Ref<Draft>,
  presets: () => Readonly<Record<Preset, Rules>>,
): WritableComputedRef<Preset | null> =>
  computed({
    get: () =>
      PRESET_NAMES.find(([name]) => sameRules(presets()[name], draft.value.rules))?.[0] ?? null,
    set: (name) => name && (draft.value.rules = presets()[name]),
  });

export const OFF_OR_ON = [
  [false, 'Off'],
  [true, 'On'],
] as const;
