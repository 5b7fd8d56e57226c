// Which part of the table is drawn first after a press. The rest follows within a few frames.
import type { ComputedRef } from 'vue';
import type { Beat, BoxView, FeltView } from '../../../electron/contract/table/felt-view.ts';
import { useBoxByBox } from '../../ui/box-by-box.ts';
import { useHeldBack } from '../../ui/held-back.ts';
import { cardsAt } from './felt-changes.ts';

interface Picture {
  readonly felt: FeltView;
  readonly beat: Beat | null;
}

interface DrawingOrder {
  readonly boxes: ComputedRef<readonly BoxView[]>;
  /** The dealer's hand, the spotlight and the heading are drawn from this. */
  readonly around: ComputedRef<Picture>;
  readonly isBehind: () => boolean;
}

const differIn =
  (part: (box: BoxView) => unknown) =>
  (before: FeltView, now: FeltView): boolean =>
    before.boxes.map(part).join() !== now.boxes.map(part).join();

const haveCardsMoved = differIn(cardsAt);
const hasTurnPassed = differIn(({ toAct }) => toAct);

/** Cards that land or are swept come first. When only the turn passes, the spotlight does. */
export function useDrawingOrder(latest: () => Picture): DrawingOrder {
  const around = useHeldBack(latest, (before, now) => haveCardsMoved(before.felt, now.felt));
  const atBoxes = useHeldBack(
    () => latest().felt,
    (before, now) => hasTurnPassed(before, now) && !haveCardsMoved(before, now),
  );
  const { boxes, isBehind } = useBoxByBox(
    () => atBoxes.shown.value.boxes,
    (box) => box,
  );
  return {
    boxes,
    around: around.shown,
    isBehind: () => isBehind.value || around.isHeld.value || atBoxes.isHeld.value,
  };
}
