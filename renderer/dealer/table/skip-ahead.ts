import { printedKeyOf } from '../controls/printed-key.ts';
import { useScreenKeys } from '../controls/screen-keys.ts';
import { useDialogs } from '../stores/dialogs.ts';

/** A menu's shortcut does not skip ahead, nor does Shift alone. Undo is the table's own key. */
const isMenuKey = (event: KeyboardEvent): boolean =>
  /^(F\d+|Shift)$/.test(event.key) ||
  event.altKey ||
  ((event.ctrlKey || event.metaKey) && printedKeyOf(event) !== 'z');

/**
 * While the cards are coming out, any press skips ahead and does nothing else. The result is the
 * listener for a pointer going down and for its click.
 */
export function useSkipAhead(
  dealing: () => boolean,
  skipAhead: () => unknown,
): (event: Event) => void {
  const dialogs = useDialogs();
  /** A finger that has skipped may have a live button under it by the time that it clicks. */
  let hasFingerSkipped = false;

  function onPress(event: Event): void {
    const skipping = dealing() && !dialogs.isAnyOpen;
    const secondHalf = hasFingerSkipped && event.type === 'click';
    if (event.type !== 'keydown' || !skipping)
      hasFingerSkipped = skipping && event.type === 'pointerdown';
    if (event instanceof KeyboardEvent && isMenuKey(event)) return;
    if (!skipping && !secondHalf) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (skipping && !(event instanceof KeyboardEvent && event.repeat)) skipAhead();
  }

  useScreenKeys(onPress);
  return onPress;
}
