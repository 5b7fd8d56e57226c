import { computed } from 'vue';
import { latestView } from '../ui/views.ts';

/** The client is the page's one line to the main process, and can only listen. */
export const view = latestView(window.projector);

export const brand = computed(() => view.value?.brand ?? { title: null, logo: null });

export type WholeView = NonNullable<typeof view.value>;
