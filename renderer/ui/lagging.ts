import { onScopeDispose, shallowRef, watch, type Ref } from 'vue';

/** A press has reached the screen by then. */
const LAG_MS = 50;

/**
 * Follows a figure of the room's a moment late. A press's view also brings whatever the phones have
 * done meanwhile, and the press should not wait for that to be drawn. A new `step` is followed at once.
 */
export function useLagging<Value>(
  latest: () => Value,
  step: () => unknown = () => null,
): Readonly<Ref<Value>> {
  const shown = shallowRef(latest());
  let timer: number | undefined;
  function catchUp(): void {
    clearTimeout(timer);
    timer = undefined;
    shown.value = latest();
  }
  watch(latest, () => (timer ??= window.setTimeout(catchUp, LAG_MS)));
  watch(step, catchUp);
  onScopeDispose(() => clearTimeout(timer));
  return shown;
}
