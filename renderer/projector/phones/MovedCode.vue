<script setup lang="ts">
import QrCode from '../../ui/QrCode.vue';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';

defineProps<{ address: string }>();
</script>

<template>
  <figure class="moved-code brass-plate centred-row" :aria-label="m.projector_join_new_code()">
    <QrCode :text="address" />
    <figcaption class="shrinks">
      <FitText :text="m.projector_join_scan_new_code()" :lines="4" :floor="0.6" whole />
    </figcaption>
  </figure>
</template>

<style scoped>
.moved-code {
  gap: 0.5vw;
  padding: 0.7vh;
  border-radius: 1.6vh;
  font-size: min(3.9vh, 2.3vw);
  font-weight: 700;
  line-height: 1.05;
  text-align: center;
}
svg {
  flex: none;
  width: min(var(--spotlight-top, 25vh) - 4.4vh, 13vw);
  border-radius: 1vh;
}
</style>
