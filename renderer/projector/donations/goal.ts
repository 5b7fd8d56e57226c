import { shallowRef, watch } from 'vue';
import { view } from '../client.ts';

/** The total has passed the goal, and the room has yet to have its moment. */
export const goalJustPassed = shallowRef(false);

watch(
  () => view.value?.raised,
  (now, before) => {
    if (!now?.goal || now.total < now.goal) goalJustPassed.value = false;
    else if (before?.goal === now.goal && before.total < now.goal) goalJustPassed.value = true;
  },
);
