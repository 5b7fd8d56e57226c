import { computed, reactive, type ComputedRef } from 'vue';
import type { Cause, Package } from '../../electron/contract/donations/cause.ts';
import { isSurprising, packageFor } from '../../electron/contract/donations/views.ts';
import { replyWith } from '../../electron/contract/refusal.ts';
import { readMoney } from '../../electron/contract/typed-money.ts';

const BLANK = {
  /** A number is the index of a package. */
  choice: null as number | 'other' | null,
  typed: '',
  /** The cashier says which amount is meant, when what was typed has two readings. */
  meant: null as number | null,
  gift: false,
  named: false,
  note: '',
  sponsor: '',
};

export type DonationDraft = typeof BLANK;

interface DraftState {
  readonly draft: DonationDraft;
  readonly doubts: ComputedRef<number[]>;
  readonly outcome: ComputedRef<Package | string>;
  readonly clear: () => void;
}

export function useDonationDraft(cause: () => Pick<Cause, 'currency' | 'packages'>): DraftState {
  const draft = reactive({ ...BLANK });
  const parsed = computed(() => replyWith(() => readMoney(draft.typed, cause().currency)));
  const amounts = computed(() => (parsed.value.ok ? parsed.value.value : []));
  const doubts = computed(() => {
    const [first = 0, second] = amounts.value;
    const isDoubtful = second !== undefined || isSurprising(first, cause().packages);
    return draft.choice === 'other' && isDoubtful && draft.meant === null ? amounts.value : [];
  });

  function findPackage(): Package | string {
    const { packages } = cause();
    if (draft.choice !== 'other') return packages[draft.choice ?? -1] ?? 'Choose an amount first.';
    if (!draft.typed.trim()) return 'Type the amount first.';
    if (!parsed.value.ok) return parsed.value.refusal.message;
    if (doubts.value.length > 0) return 'Say which amount is meant.';
    return packageFor(draft.meant ?? amounts.value[0] ?? 0, packages);
  }

  const outcome = computed(() => {
    const bought = findPackage();
    return typeof bought === 'object' && draft.gift ? { ...bought, chips: 0, tickets: 0 } : bought;
  });
  return { draft, doubts, outcome, clear: () => Object.assign(draft, BLANK) };
}
