<script setup lang="ts">
import type { CrowdView } from '../../../electron/contract/crowd/views.ts';
import QrCode from '../../ui/QrCode.vue';
import { invitationWords } from './invitation.ts';

defineProps<{ address: string; crowd: CrowdView }>();
</script>

<template>
  <figure
    class="table-code centred-row"
    :class="{ moved: crowd.hasMoved }"
    :aria-label="invitationWords(crowd)"
  >
    <figcaption class="display">{{ invitationWords(crowd).replace(' ', '\n') }}</figcaption>
    <QrCode :text="address" />
    <span v-if="crowd.hasMoved">The code<br />is new</span>
    <span v-else>on your<br />phone</span>
  </figure>
</template>

<style scoped>
.table-code {
  gap: 1.2vw;
  padding-left: 5vw;
  font-size: min(3.8vh, 2.1vw);
}
figcaption,
span {
  flex: 1 0 0;
}
figcaption {
  text-align: right;
  white-space: pre;
}
svg {
  width: calc(var(--spotlight-top) - 4vh);
  border-radius: 1vh;
}
.moved svg {
  box-shadow: 0 0 0 0.7vh var(--brass);
}
</style>
