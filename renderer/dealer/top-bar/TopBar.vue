<script setup lang="ts">
// The bar has nine controls at most: five tabs, two menus, and the running order's two buttons.
import { LockOpen, TriangleAlert } from '@lucide/vue';
import { computed, type Component } from 'vue';
import type { AppStatus } from '../../../electron/contract/app-status.ts';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import type { ProjectorStatus } from '../../../electron/contract/projector-status.ts';
import type { Screen } from '../../../electron/contract/screens.ts';
import { useClient } from '../client.ts';
import { useFeatures } from '../feature.ts';
import OrderStrip from '../running-order/OrderStrip.vue';
import { useScreen } from '../stores/screen.ts';
import MoreMenu from './MoreMenu.vue';
import { isTab } from './places.ts';
import RoomMenu from './RoomMenu.vue';
import { listWarnings } from './warnings.ts';

const { status, projector, evening } = defineProps<{
  evening: EveningView | null;
  status: AppStatus;
  projector: ProjectorStatus;
}>();
const MOST_TABS = 5;

const client = useClient();
const screen = useScreen();
const features = useFeatures();
const markOf = (name: Screen): Component | undefined =>
  features.find((feature) => feature.screen.name === name)?.screen.mark;
const tabs = computed(() => client.screens.filter((name) => !evening || isTab(name)));
const hasMore = computed(() => client.screens.includes('Settings'));
const warnings = computed(() => listWarnings(status, projector, evening));
</script>

<template>
  <!-- A click on the bar takes no focus, so that Enter still deals. -->
  <header class="bar flex-row" @mousedown.prevent>
    <h1 class="display" :class="{ unseen: evening }">Seven Boxes</h1>
    <nav v-if="!status.trouble">
      <button
        v-for="name in tabs"
        :key="name"
        class="bar-tab flex-row"
        :aria-current="screen.current === name ? 'page' : undefined"
        @click="screen.go(name)"
      >
        <span>{{ name }}</span>
        <component :is="markOf(name)" v-if="markOf(name)" />
        <TriangleAlert
          v-if="warnings[name]"
          class="rose-text"
          role="img"
          aria-label="has a warning"
        />
      </button>
      <MoreMenu
        v-if="evening && hasMore"
        :evening="evening.id"
        :is-unlocked="status.pin.unlocked"
        :has-room-for-export="tabs.length < MOST_TABS"
      />
    </nav>
    <span class="grows" />
    <button
      v-if="status.pin.unlocked && !hasMore"
      class="bar-pill flex-row"
      title="Unlocked with the host’s PIN. Press to lock."
      @click="client.send({ type: 'lock' })"
    >
      <LockOpen />Lock
    </button>
    <template v-if="evening">
      <p v-if="evening.live" class="laptop one-column keeps-size">
        <small v-if="!warnings.Laptops">{{ `${status.linkLine?.brief ?? ''} ` }}</small>
        <b>{{ evening.live.name }}</b>
      </p>
      <p v-else-if="evening.tableNumber > 1">
        Table <b>{{ evening.tableNumber }}</b>
      </p>
      <RoomMenu :showing="evening.show.scene" :muted="projector.muted" :warnings />
      <OrderStrip class="keeps-size" :evening />
    </template>
  </header>
</template>

<style src="./menus.css" />

<style scoped>
.bar {
  gap: 0.5rem;
  padding: 0 0.5rem;
  border-bottom: 1px solid var(--brass-faint);
  background: var(--night);
  color: var(--mist);
  font-size: 1.1rem;
  white-space: nowrap;
}
h1 {
  padding-left: 0.4rem;
  font-size: 1.25rem;
}
nav {
  display: flex;
  align-self: stretch;
}
b {
  color: var(--ivory);
}
.laptop {
  padding-right: 0.2rem;
  font-size: 1rem;
  line-height: 1.05;
  text-align: right;
}
.laptop b {
  font-weight: 500;
}
</style>
