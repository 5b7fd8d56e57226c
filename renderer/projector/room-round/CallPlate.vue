<script setup lang="ts">
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import SuitBurst from '../SuitBurst.vue';
import type { Announcement } from '../table/announcement.ts';
import CallWords from '../table/CallWords.vue';

defineProps<{ call: Announcement; cheers?: boolean }>();
</script>

<template>
  <section
    class="call-plate one-column"
    :class="{ cheers }"
    :aria-label="m.projector_table_announcement()"
  >
    <SuitBurst v-if="cheers" chips />
    <CallWords :words="call.headline" />
    <FitText :text="call.detail" :floor="0.55" />
  </section>
</template>

<style scoped>
.call-plate {
  position: relative;
  align-content: center;
  width: max-content;
  min-width: min(100%, 64vh);
  max-width: 100%;
  height: 14.6vh;
  margin-inline: auto;
  padding: 0 3vw;
  border: calc(var(--line) * 1.6) solid var(--brass);
  border-radius: 10vh;
  outline: 1px solid var(--brass-faint);
  outline-offset: -1vh;
  background: var(--night);
  box-shadow: 0 0.8vh 2.4vh rgb(0 0 0 / 40%);
  font-size: 3.9vh;
  text-align: center;
}
h2 {
  font-size: min(6.6vh, 4vw);
}
.cheers {
  outline-color: var(--brass-line);
  background: var(--brass-plate);
  color: var(--ink);
  font-weight: 700;
}
.cheers h2 {
  color: inherit;
}
</style>
