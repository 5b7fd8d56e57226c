<script setup lang="ts">
// The projector, the staff, the phones, the laptops and the backups share this one control.
import { ChevronDown, TriangleAlert, Volume2, VolumeX } from '@lucide/vue';
import {
  DropdownMenuContent,
  DropdownMenuGroup,
  DropdownMenuItem,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import { computed } from 'vue';
import { SCENE_NAMES, type Show } from '../../../electron/contract/show/show.ts';
import { useClient } from '../client.ts';
import LivePreview from '../projector/LivePreview.vue';
import { listSceneButtons } from '../projector/scene-buttons.ts';
import { useScreen } from '../stores/screen.ts';
import MenuRow from './MenuRow.vue';
import { UNDER_ROOM } from './places.ts';
import type { Warnings } from './warnings.ts';

const { warnings } = defineProps<{ showing: Show['scene']; muted: boolean; warnings: Warnings }>();

const client = useClient();
const screen = useScreen();
const rows = computed(() => UNDER_ROOM.filter(({ name }) => client.screens.includes(name)));
const gravest = computed(() =>
  Object.entries(warnings).find(
    ([screen, words]) => words && rows.value.some(({ name }) => name === screen),
  ),
);
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger
      class="room flex-row spaced"
      :aria-current="rows.some(({ name }) => name === screen.current) ? 'page' : undefined"
    >
      <span class="words one-column">
        <small class="brass-text">{{
          client.screens.includes('Staff') ? 'Room and staff ' : 'Room '
        }}</small>
        <span class="one-line"
          >Showing: {{ SCENE_NAMES[showing] }}{{ muted ? ', muted' : '' }}</span
        >
      </span>
      <span v-if="gravest" class="bar-pill flex-row" :class="{ mild: gravest[0] === 'Phones' }">
        <TriangleAlert v-if="gravest[0] !== 'Phones'" />
        <span class="warning one-line">{{ gravest[1] }}</span>
      </span>
      <ChevronDown class="brass-text" />
    </DropdownMenuTrigger>
    <!-- The focus is not given back, so that Enter still deals. -->
    <DropdownMenuContent align="end" :side-offset="6" as-child @close-auto-focus.prevent>
      <div class="menu bar-menu panel two-columns">
        <DropdownMenuGroup class="flex-column" aria-label="Screens">
          <MenuRow
            v-for="row in rows"
            :key="row.name"
            v-bind="row"
            :warning="warnings[row.name]"
            :is-current="row.name === screen.current"
            @select="screen.go(row.name)"
          />
          <!-- A dealer has their back to the projector. -->
          <LivePreview class="at-foot" aria-hidden="true" />
        </DropdownMenuGroup>
        <DropdownMenuGroup class="scenes" aria-label="Scenes">
          <DropdownMenuItem
            v-for="({ scene, words, icon }, index) in listSceneButtons()"
            :key="scene"
            class="scene menu-item flex-row spaced"
            :aria-current="showing === scene || undefined"
            @select="client.changeShow({ scene })"
          >
            <component :is="icon" />{{ words }}<kbd aria-hidden="true">F{{ index + 1 }}</kbd>
          </DropdownMenuItem>
          <DropdownMenuItem
            class="scene menu-item flex-row spaced"
            @select="client.orderProjector({ kind: 'mute', on: !muted })"
          >
            <component :is="muted ? Volume2 : VolumeX" />{{ muted ? 'Sound on' : 'Mute' }}
          </DropdownMenuItem>
        </DropdownMenuGroup>
      </div>
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>

<style scoped>
.room {
  min-width: 0;
  height: 2.35rem;
  padding: 0 0.3rem 0 0.6rem;
  border: 1px solid var(--brass-faint);
  border-radius: 0.5rem;
  outline-offset: -0.25rem;
  color: var(--ivory);
  font-size: 1rem;
  line-height: 1.05;
  text-align: left;
}
.room:hover,
.room[aria-current] {
  background: var(--felt);
}
.words {
  min-width: 6rem;
}
small {
  font-weight: 700;
}
.warning {
  max-width: 10rem;
}
.mild {
  background: var(--felt-lit);
}
.menu {
  width: 38rem;
}
.scenes {
  padding-left: 0.5rem;
  border-left: 1px solid var(--brass-faint);
}
.scene {
  height: 3rem;
}
kbd {
  margin-left: auto;
  font-size: 0.9rem;
}
</style>
