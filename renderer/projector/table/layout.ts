import { computed, onBeforeUnmount, ref, type ComputedRef } from 'vue';
import type { BoxView } from '../../../electron/contract/table/felt-view.ts';
import { reuseUnchanged } from '../../ui/views.ts';

export interface Layout {
  readonly aspect: number;
  readonly narrow: boolean;
  /** Some box holds three hands or more, so the arc flattens and the top of the table draws in. */
  readonly crowded: boolean;
  /** The two end boxes sit this much higher than the middle one, in vh. */
  readonly rise: number;
}

/** A window that has not been shown yet, or has lost its display, may have no size at all. */
export const aspectOf = (width: number, height: number): number =>
  width > 0 && height > 0 ? width / height : 16 / 9;

export function useLayout(boxes: () => readonly BoxView[]): ComputedRef<Layout> {
  const aspect = ref(aspectOf(innerWidth, innerHeight));
  const measure = (): number => (aspect.value = aspectOf(innerWidth, innerHeight));
  window.addEventListener('resize', measure);
  onBeforeUnmount(() => window.removeEventListener('resize', measure));

  return computed<Layout>((before) => {
    const narrow = aspect.value < 1.55;
    const crowded = boxes().some(({ hands }) => hands.length > 2);
    const rise = crowded ? 2.5 : narrow ? 8 : 14;
    return reuseUnchanged(before, { aspect: aspect.value, narrow, crowded, rise });
  });
}

/** The boxes lie on a parabola, with box 4 at its foot. */
export const liftOf = (box: number, { rise }: Layout): number => rise * ((box - 4) / 3) ** 2;
