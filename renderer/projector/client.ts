import { computed, shallowRef } from 'vue';
import { watchView } from '../ui/views.ts';

/** The serial number of the latest view. */
export const serial = shallowRef(0);

export const view = watchView(window.projector, (latest) => (serial.value = latest));

export const reportShown = (shown: number): void => window.projector.shown(shown);

export const brand = computed(() => view.value?.brand ?? { title: null, logo: null });

export type WholeView = NonNullable<typeof view.value>;
