<script setup lang="ts">
import { WifiOff } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { inFours } from '../../../electron/contract/crowd/codes.ts';
import { m } from '../../ui/messages.ts';
import { code, isCodeRemembered, link, own, room } from '../connection.ts';
import { askFeatures } from '../features.ts';

/** A phone that wakes in a pocket has usually found the table again by then, so the band does not flash. */
const NOTICED_MS = 1200;
const LONG_LOST_MS = 30_000;
const NEWS_MS = 10_000;

const isAdrift = computed(() => {
  const moment = room.value?.moment;
  return moment !== undefined && moment.kind !== 'goodnight' && link.value !== 'on';
});
const loss = ref<'noticed' | 'long' | null>(null);

watch(isAdrift, (adrift, _before, onCleanup) => {
  loss.value = null;
  if (!adrift) return;
  const timers = [
    setTimeout(() => (loss.value = 'noticed'), NOTICED_MS),
    setTimeout(() => (loss.value = 'long'), LONG_LOST_MS),
  ];
  onCleanup(() => timers.forEach(clearTimeout));
});

/** The news is put into words as it is drawn, since the language may change while it is up. */
const news = shallowRef<(() => string | null | undefined) | null>(null);
let newsTimer: ReturnType<typeof setTimeout> | undefined;
watch(own, (now, before) => {
  const latest = (): string | null | undefined =>
    askFeatures((feature) => feature.news?.(before, now));
  if (!latest()) return;
  news.value = latest;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => (news.value = null), NEWS_MS);
});
</script>

<template>
  <div class="band" role="status">
    <p v-if="loss" class="centred-row">
      <WifiOff aria-hidden="true" />{{
        loss === 'long' ? m.phone_link_long_lost() : m.phone_link_lost()
      }}
    </p>
    <p v-else-if="news" class="news centred-row">{{ news() }}</p>
    <p v-else-if="own && code && !isCodeRemembered" class="centred-row">
      {{ m.phone_link_not_remembered({ code: inFours(code) }) }}
    </p>
  </div>
</template>

<style scoped>
.band {
  grid-area: band;
  font-size: calc(var(--bar-size) * 0.86);
}
p {
  gap: 0.4em;
  padding: 0.25em 0.5em;
  background: var(--mist);
  color: var(--ink);
}
.news {
  background: var(--brass);
  font-size: 1.15em;
  font-weight: 700;
  text-align: center;
}
/* The shortest phones have no room for a second line at that size. */
@media (max-height: 520px) {
  .news {
    padding-block: 0.1em;
    font-size: 1em;
    line-height: 1;
  }
}
</style>
