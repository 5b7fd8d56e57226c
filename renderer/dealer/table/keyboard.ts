import { computed, ref, watch, type ComputedRef } from 'vue';
import type { Rank } from '../../../electron/contract/table/felt-view.ts';
import { dropFocus } from '../controls/focus.ts';
import { printedKeyOf } from '../controls/printed-key.ts';
import { useScreenKeys } from '../controls/screen-keys.ts';
import type { TableActions } from './actions.ts';
import { listKeys } from './key-list.ts';
import { hasJustTyped, keyCard, noteTyping, rankOfKey } from './real-cards.ts';
import type { TableEvening } from './table-evening.ts';

export const CHIP_KEYS = ['q', 'w', 'e', 'r'];

function typeCard(rank: Rank): void {
  noteTyping(true);
  keyCard(rank);
}

/** The result is the number of the box that the keys now work on. */
export function useTableKeys(
  evening: () => TableEvening,
  actions: TableActions,
): ComputedRef<number | null> {
  const chosenBox = ref<number | null>(null);
  watch(
    () => evening().felt.phase,
    (_, before) => before !== 'results' && (chosenBox.value = null),
  );

  // Under an ace the keys move on by themselves, to the next box that has not answered.
  const pickedBox = computed(() => {
    const { phase, boxes } = evening().felt;
    if (phase === 'playing' && evening().roomRound) {
      // The keys never pass by themselves to another guest's hand, so only a lone box needs no picking.
      const [only, other] = boxes.filter(({ hands }) => hands.length > 0);
      return chosenBox.value ?? (only && !other ? only.number : null);
    }
    if (phase !== 'insurance') return chosenBox.value;
    const asked = boxes.filter(({ toAct }) => toAct).map(({ number }) => number);
    return asked.find((number) => number === chosenBox.value) ?? asked[0] ?? null;
  });

  function keysForBox(box: number): Record<string, () => void> {
    const { bet, insurance } = evening().controls.boxes[box - 1] ?? {};
    const keys: Record<string, () => void> = {
      g: () => actions.openBox(box),
      t: () => actions.topUp(box),
    };
    if (bet) {
      for (const [place, { value }] of bet.chips.entries()) {
        keys[CHIP_KEYS[place] ?? ''] = () => actions.sendNow({ type: 'add-chip', box, value });
      }
      keys.a = () => actions.askForBet(box);
      keys.k = () => actions.openBetBehind(box);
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
    chosenBox.value = box;
    if (!evening().felt.boxes[box - 1]?.guest) actions.openBox(box);
  }

  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    const key = printedKeyOf(event);
    if (event.ctrlKey || event.metaKey)
      return key === 'z' && !event.shiftKey ? () => actions.sendOnce({ type: 'undo' }) : undefined;
    if (event.altKey) return undefined;
    if (event.key === ' ' && evening().roomRound)
      return event.target instanceof HTMLButtonElement ? undefined : () => actions.toggleHold();
    const { wanted } = evening().felt;
    const rank = rankOfKey(key);
    if (wanted && wanted.kind !== 'peek') return rank && (() => typeCard(rank));
    // A card too many must not pick a box or place a bet, nor Enter deal over a card that was wrong.
    if (hasJustTyped() && (rank || key === '1')) return () => noteTyping(true);
    if (hasJustTyped() && key === 'enter' && !wanted) return () => undefined;
    if (wanted && /^[yn]$/.test(key))
      return () => actions.send({ type: 'peek', blackjack: key === 'y' });
    if (/^[1-7]$/.test(key)) return () => pick(Number(key));
    // On a button reached with Tab, Enter is that button's.
    if (key === 'enter')
      return event.target instanceof HTMLButtonElement ? undefined : () => actions.pressMain();
    const keys: Record<string, () => void> = {
      h: () => actions.play('hit', pickedBox.value),
      s: () => actions.play('stand', pickedBox.value),
      d: () => actions.play('double', pickedBox.value),
      p: () => actions.play('split', pickedBox.value),
      x: () => actions.play('surrender', pickedBox.value),
      l: () => actions.doubleForLess(pickedBox.value),
      b: () => actions.sendOnce({ type: 'burn' }),
      v: () => actions.voidRound(),
      k: () => actions.openBetBehind(),
      u: () => actions.openQueue(),
      o: () => actions.sendOnce({ type: 'change-over' }),
      c: () =>
        actions.sendOnce({
          type: evening().felt.phase === 'results' ? 'clear-cards' : 'clear-bets',
        }),
      j: () => actions.changeGame(Number(event.shiftKey)),
      f: () => actions.toggleDealingItself(),
      '=': () => actions.sendNow({ type: 'same-bets' }),
      '?': listKeys,
      escape: () => (chosenBox.value = null),
      ...(pickedBox.value && keysForBox(pickedBox.value)),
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
  return pickedBox;
}
