<script setup lang="ts">
import { ChevronDown, Volume2, VolumeX } from '@lucide/vue';
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import { SCENE_NAMES, type Show } from '../../../electron/contract/show/show.ts';
import { useClient } from '../client.ts';
import LivePreview from './LivePreview.vue';
import { listSceneButtons } from './scene-buttons.ts';

defineProps<{ showing: Show['scene']; muted: boolean }>();

const client = useClient();
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="showing flex-row">
      <span class="one-column grows"
        ><small class="quiet">{{ muted ? 'Showing (muted)' : 'Showing' }}</small>
        <span class="one-line">{{ SCENE_NAMES[showing] }}</span></span
      >
      <ChevronDown />
    </DropdownMenuTrigger>
    <!-- The focus is not given back, so that Enter still deals. -->
    <DropdownMenuContent align="end" :side-offset="6" as-child @close-auto-focus.prevent>
      <div class="menu panel">
        <!-- A dealer has their back to the projector. -->
        <LivePreview class="preview" aria-hidden="true" />
        <DropdownMenuItem
          v-for="({ scene, words, icon }, index) in listSceneButtons()"
          :key="scene"
          class="item flex-row spaced"
          :class="{ on: showing === scene }"
          @select="client.changeShow({ scene })"
        >
          <component :is="icon" />{{ words }}<kbd aria-hidden="true">F{{ index + 1 }}</kbd>
        </DropdownMenuItem>
        <DropdownMenuItem
          class="item flex-row spaced"
          @select="client.orderProjector({ kind: 'mute', on: !muted })"
        >
          <component :is="muted ? Volume2 : VolumeX" />{{ muted ? 'Sound on' : 'Mute' }}
        </DropdownMenuItem>
      </div>
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>

<style scoped>
.showing {
  width: 8.2rem;
  height: 2.35rem;
  padding: 0 0.3rem 0 0.6rem;
  border: 1px solid var(--brass-faint);
  border-radius: 0.5rem;
  color: var(--ivory);
  font-size: 1rem;
  line-height: 1.05;
  text-align: left;
}
svg {
  color: var(--brass);
}
.menu {
  z-index: 2;
  width: 19rem;
  padding: 0.4rem;
  outline: none;
  box-shadow: 0 0.4rem 1.2rem rgb(0 0 0 / 60%);
}
.preview {
  margin-bottom: 0.3rem;
}
.item {
  height: 3rem;
  padding: 0 0.7rem;
  border-radius: 0.45rem;
  outline: none;
  color: var(--ivory);
  font-size: 1.2rem;
  cursor: pointer;
}
.on {
  box-shadow: inset 0 0 0 1px var(--brass);
  font-weight: 700;
}
[data-highlighted] {
  background: var(--felt-lit);
}
kbd {
  margin-left: auto;
  font-size: 0.9rem;
}
</style>
