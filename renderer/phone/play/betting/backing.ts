// The box that a guest backs for points is shared by the list of boxes and by Same again.
import { computed, watch } from 'vue';
import type { Backing } from '../../../../electron/contract/crowd/phone-views.ts';
import { own, room, send } from '../../connection.ts';
import { createAttempt } from '../../parts/attempt.ts';

export const backingAttempt = createAttempt(
  (backing: Backing) => send({ type: 'back', ...backing }),
  ({ table, box }) => own.value?.backingNext?.table === table && own.value.backingNext.box === box,
);

export const boxBackedNext = computed(() => {
  const backing = backingAttempt.pending.value ?? own.value?.backingNext;
  return backing && backing.table === room.value?.table?.number ? backing.box : null;
});

watch(() => room.value?.table?.phase, backingAttempt.forgetRefusal);
