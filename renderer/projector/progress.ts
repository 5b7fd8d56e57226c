// Phones wait for the projector's word that the room has seen a card, a result or a winner.
import { onBeforeUnmount, shallowReactive, watch } from 'vue';
import { reportShown, serial, view } from './client.ts';

/** What is drawn in one frame has reached the screen by the time that this many have begun. */
const FRAMES_TO_SCREEN = 4;

const reveals = shallowReactive(new Set<() => boolean>());

/** A scene says here when it is still keeping some of its view from the room. */
export function useReveal(isUnderWay: () => boolean): void {
  reveals.add(isUnderWay);
  onBeforeUnmount(() => reveals.delete(isUnderWay));
}

function afterFrames(frames: number, work: () => void): void {
  requestAnimationFrame(() => (frames > 1 ? afterFrames(frames - 1, work) : work()));
}

export function reportProgress(): void {
  watch(
    () => ([...reveals].some((isUnderWay) => isUnderWay()) ? null : serial.value),
    (shown) => {
      if (shown === null) return;
      // With no phones waiting, the extra frames are not worth drawing.
      if (view.value?.crowd) afterFrames(FRAMES_TO_SCREEN, () => reportShown(shown));
      else reportShown(shown);
    },
    { flush: 'post' },
  );
}
