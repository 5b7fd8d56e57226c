import { computed, ref, watch, type ComputedRef } from 'vue';
import type { Rank } from '../../../electron/contract/table/felt-view.ts';
import { dropFocus } from '../controls/focus.ts';
import { printedKey } from '../controls/printed-key.ts';
import { useScreenKeys } from '../controls/screen-keys.ts';
import { useDialogs } from '../stores/dialogs.ts';
import type { TableActions } from './actions.ts';
import { justTyped, keyCard, noteTyping, rankOfKey } from './card-keying.ts';
import KeysDialog from './KeysDialog.vue';
import type { TableEvening } from './table-evening.ts';

const CHIP_KEYS = ['q', 'w', 'e', 'r'];

function typeCard(rank: Rank): void {
  noteTyping(true);
  keyCard(rank);
}

/** The result is the number of the box that the keys now work on. */
export function useKeyboard(
  evening: () => TableEvening,
  actions: TableActions,
): ComputedRef<number | null> {
  const dialogs = useDialogs();
  const chosen = ref<number | null>(null);
  watch(
    () => evening().felt.phase,
    (_, before) => before !== 'results' && (chosen.value = null),
  );

  // Under an ace the keys move on by themselves, to the next box that has not answered.
  const picked = computed(() => {
    const { phase, boxes } = evening().felt;
    if (phase !== 'insurance') return chosen.value;
    const asked = boxes.filter(({ toAct }) => toAct).map(({ number }) => number);
    return asked.find((number) => number === chosen.value) ?? asked[0] ?? null;
  });

  function boxKeys(box: number): Record<string, () => void> {
    const { bet, insurance } = evening().controls.boxes[box - 1] ?? {};
    const keys: Record<string, () => void> = {
      g: () => actions.guest(box),
      t: () => actions.topUp(box),
    };
    if (bet) {
      for (const [place, { value }] of bet.chips.entries()) {
        keys[CHIP_KEYS[place] ?? ''] = () => actions.sendNow({ type: 'add-chip', box, value });
      }
      keys.a = () => actions.betAmount(box);
      keys.k = () => actions.behind(box);
      keys.backspace = keys.delete = () => actions.sendNow({ type: 'set-bet', box, amount: 0 });
    }
    if (insurance) {
      keys.i = () => actions.sendOnce({ type: 'insure', box, amount: Math.max(1, insurance.most) });
      keys.n = () => actions.sendOnce({ type: 'decline-insurance', box });
      keys.m = () => actions.sendOnce({ type: 'even-money', box });
      keys.l = () => actions.insureForLess(box);
    }
    return keys;
  }

  function pick(box: number): void {
    chosen.value = box;
    if (!evening().felt.boxes[box - 1]?.guest) actions.guest(box);
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const key = printedKey(event);
    if (event.ctrlKey || event.metaKey)
      return key === 'z' && !event.shiftKey ? () => actions.sendOnce({ type: 'undo' }) : undefined;
    if (event.altKey) return undefined;
    const { wanted } = evening().felt;
    const rank = rankOfKey(key);
    if (wanted && wanted.kind !== 'peek') return rank && (() => typeCard(rank));
    // A card too many must not pick a box or place a bet, nor Enter deal over a card that was wrong.
    if (justTyped() && (rank || key === '1')) return () => noteTyping(true);
    if (justTyped() && key === 'enter' && !wanted) return () => undefined;
    if (wanted && /^[yn]$/.test(key))
      return () => actions.send({ type: 'peek', blackjack: key === 'y' });
    if (/^[1-7]$/.test(key)) return () => pick(Number(key));
    // On a button reached with Tab, Enter is that button's.
    if (key === 'enter')
      return event.target instanceof HTMLButtonElement ? undefined : () => actions.main();
    const keys: Record<string, () => void> = {
      h: () => actions.move('hit'),
      s: () => actions.move('stand'),
      d: () => actions.move('double'),
      p: () => actions.move('split'),
      x: () => actions.move('surrender'),
      l: () => actions.doubleForLess(),
      b: () => actions.sendOnce({ type: 'burn' }),
      v: () => actions.voidRound(),
      k: () => actions.behind(),
      u: () => actions.queue(),
      o: () => actions.sendOnce({ type: 'change-over' }),
      c: () =>
        actions.sendOnce({
          type: evening().felt.phase === 'results' ? 'clear-cards' : 'clear-bets',
        }),
      '=': () => actions.sendNow({ type: 'same-bets' }),
      '?': () => dialogs.open(KeysDialog, {}),
      escape: () => (chosen.value = null),
      ...(picked.value && boxKeys(picked.value)),
    };
    return keys[key];
  }

  function onKey(event: KeyboardEvent): void {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (event.repeat) return;
    dropFocus();
    action();
  }
  useScreenKeys(onKey);
  return picked;
}
