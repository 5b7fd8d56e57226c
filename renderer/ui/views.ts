import { shallowRef, type ShallowRef } from 'vue';
import type { Watched } from '../../electron/contract/bridge.ts';

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** The result equals `now`, but has `before`'s own parts where they match, so Vue leaves those be. */
export function reuseUnchanged<Value>(before: unknown, now: Value): Value {
  if (before === now || !hasFields(before) || !hasFields(now)) return now;
  if (Array.isArray(before) !== Array.isArray(now)) return now;
  const keys = Object.keys(now);
  const merged = (Array.isArray(now) ? [] : {}) as Fields;
  let same = keys.length === Object.keys(before).length;
  for (const key of keys) {
    merged[key] = reuseUnchanged(before[key], now[key]);
    same &&= key in before && merged[key] === before[key];
  }
  return (same ? before : merged) as Value;
}

export function watchView<View extends object>(
  bridge: Watched<View>,
  onView?: (serial: number) => void,
): ShallowRef<View | undefined> {
  const view = shallowRef<View>();
  // The braces keep the view from being returned, which Electron would carry back to the preload.
  bridge.watch((json, serial) => {
    view.value = reuseUnchanged(view.value, JSON.parse(json) as View);
    onView?.(serial);
  });
  return view;
}
