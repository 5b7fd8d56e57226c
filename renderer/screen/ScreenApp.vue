<script setup lang="ts">
import { WifiOff } from '@lucide/vue';
import { defineAsyncComponent, provide, ref, useTemplateRef, onMounted } from 'vue';
import BrandMark from '../ui/BrandMark.vue';
import { LOGO_SOURCE } from '../ui/logo-source.ts';
import { m } from '../ui/messages.ts';
import './client.ts';
import { link } from './connection.ts';
import { logoSources } from './logos.ts';

// The projector's code looks for its view as it loads, so it must load after the client.
const RoomPicture = defineAsyncComponent(() => import('../projector/RoomPicture.vue'));

provide(LOGO_SOURCE, (logo) => logoSources.get(logo));

const { view, state } = link;

/** The scenes are laid out in `vh`, some of which a tablet hides behind its toolbars. */
const visibleShare = ref(1);
const page = useTemplateRef('page');
function measure(): void {
  visibleShare.value = Math.min(1, innerHeight / (page.value?.offsetHeight || innerHeight));
}
onMounted(measure);
addEventListener('resize', measure);

function fillTheScreen(): void {
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => null);
}
</script>

<template>
  <div
    ref="page"
    class="page"
    :style="{ transform: visibleShare < 0.99 ? `scale(${visibleShare})` : undefined }"
    @click="fillTheScreen"
  >
    <RoomPicture />
    <div v-if="!view?.picture" class="waiting fills centred"><BrandMark /></div>
    <WifiOff
      v-if="state === 'lost'"
      class="cut-off"
      role="img"
      :aria-label="m.projector_screen_cut_off()"
    />
  </div>
</template>

<style scoped>
.page {
  position: relative;
  height: 100%;
  transform-origin: top;
  cursor: none;
}
.waiting {
  --card-width: 14vh;

  background: var(--deep-felt);
}
/* A short drop, which mends by itself, is not worth the room's notice. */
.cut-off {
  position: absolute;
  top: 1.4vh;
  right: 1.4vh;
  z-index: 6;
  width: 3vh;
  color: var(--mist);
  opacity: 0.7;
  animation: fade-in 500ms 2s backwards;
}
</style>
