import { computed } from 'vue';
import { watchView } from '../ui/views.ts';

export const view = watchView(window.projector);

export const brand = computed(() => view.value?.brand ?? { title: null, logo: null });

export type WholeView = NonNullable<typeof view.value>;
