import { computed, type Ref, type WritableComputedRef } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import type { Settings } from '../../../electron/contract/settings.ts';
import type { Preset, Rules } from '../../../electron/contract/table/rules.ts';
import { parseAmount } from '../../ui/typed-amount.ts';

type Amount = 'startingChips' | 'minBet' | 'maxBet';

/** A form keeps amounts as they were typed, and every other setting as it is. */
export type Draft = {
  -readonly [Name in keyof Settings]: Name extends Amount ? string : Settings[Name];
};

export const draftOf = (settings: Settings): Draft => ({
  ...settings,
  startingChips: figure(settings.startingChips),
  minBet: figure(settings.minBet),
  maxBet: figure(settings.maxBet),
});

export const settingsFrom = (draft: Draft): Settings => ({
  ...draft,
  startingChips: parseAmount(draft.startingChips),
  minBet: parseAmount(draft.minBet),
  maxBet: parseAmount(draft.maxBet),

  // The rules are copied in full, because Vue's proxies cannot cross to the main process.
  rules: { ...draft.rules, noSplit: [...draft.rules.noSplit] },
});

const sameRules = (a: Rules, b: Rules): boolean =>
  (Object.keys(a) as (keyof Rules)[]).every((rule) => String(a[rule]) === String(b[rule]));

export const PRESET_NAMES: readonly (readonly [Preset, string])[] = [
  ['fun-casino', 'Fun casino'],
  ['classic', 'Classic'],
];

/** The preset is the one that the draft's rules match, if any. Setting it replaces the rules. */
export const usePreset = (
  draft: Ref<Draft>,
  presets: () => Readonly<Record<Preset, Rules>>,
): WritableComputedRef<Preset | null> =>
  computed({
    get: () =>
      PRESET_NAMES.find(([name]) => sameRules(presets()[name], draft.value.rules))?.[0] ?? null,
    set: (name) => name && (draft.value.rules = presets()[name]),
  });
