// What a finger on the layout means. It places a chip as it lifts, but never on a line that it has only tapped.
import type { Ref } from 'vue';
import { isOutside, kindOf, type Place } from '../../../electron/contract/roulette/rules.ts';

/** A finger that has moved less than this has tapped. */
const SLIDE_PX = 8;

type Finger = Pick<PointerEvent, 'pointerId' | 'clientX' | 'clientY'>;

export interface Pointing {
  readonly press: (finger: Finger) => void;
  readonly slide: (finger: Finger) => void;
  readonly lift: (finger: Finger) => void;
  readonly cancel: () => void;
}

const isPrinted = (place: Place): boolean => isOutside(place) || kindOf(place) === 'straight';

/** A tap on a line leaves it as the `aim`, for the guest to read and then tap again. */
export function createPointing(
  aim: Ref<Place | null>,
  placeUnder: (finger: Finger) => Place | null,
  choose: (place: Place) => void,
): Pointing {
  let touch: { start: Finger; aimBefore: Place | null; hasSlid: boolean } | null = null;

  return {
    press(finger) {
      // A second finger, or the palm that holds the phone, changes nothing.
      if (touch) return;
      touch = { start: finger, aimBefore: aim.value, hasSlid: false };
      aim.value = placeUnder(finger);
    },
    slide(finger) {
      if (finger.pointerId !== touch?.start.pointerId) return;
      const { clientX, clientY } = touch.start;
      touch.hasSlid ||= Math.hypot(finger.clientX - clientX, finger.clientY - clientY) > SLIDE_PX;
      if (touch.hasSlid) aim.value = placeUnder(finger);
    },
    // A finger rolls as it lifts, so the chip goes where the light was.
    lift(finger) {
      if (finger.pointerId !== touch?.start.pointerId) return;
      const [place, { hasSlid, aimBefore }] = [aim.value, touch];
      touch = null;
      if (place && (hasSlid || isPrinted(place) || place === aimBefore)) choose(place);
    },
    cancel() {
      if (touch) aim.value = null;
      touch = null;
    },
  };
}
