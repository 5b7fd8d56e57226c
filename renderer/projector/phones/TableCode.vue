<script setup lang="ts">
import type { CrowdView } from '../../../electron/contract/crowd/views.ts';
import QrCode from '../../ui/QrCode.vue';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import { invitationWords } from './invitation.ts';

defineProps<{ address: string; crowd: CrowdView }>();
</script>

<template>
  <figure
    class="table-code centred-row"
    :class="{ moved: crowd.hasMoved }"
    :aria-label="invitationWords(crowd)"
  >
    <figcaption class="display">
      <FitText :text="invitationWords(crowd).replace(' ', '\n')" :lines="2" :floor="0.5" whole />
    </figcaption>
    <QrCode :text="address" />
    <p>
      <FitText
        :text="crowd.hasMoved ? m.projector_join_beside_new_code() : m.projector_join_beside_code()"
        :lines="2"
        :floor="0.5"
        whole
      />
    </p>
  </figure>
</template>

<style scoped>
.table-code {
  gap: 1.2vw;
  padding-left: 5vw;
  font-size: min(3.8vh, 2.1vw);
}
figcaption,
p {
  flex: 1 0 0;
  min-width: 0;
  white-space: pre-line;
}
figcaption {
  text-align: right;
}
svg {
  width: calc(var(--spotlight-top) - 4vh);
  border-radius: 1vh;
}
.moved svg {
  box-shadow: 0 0 0 0.7vh var(--brass);
}
@media (max-aspect-ratio: 3/2) {
  .table-code {
    padding-left: 1.5vw;
  }
  figcaption {
    flex-grow: 1.5;
  }
}
</style>
