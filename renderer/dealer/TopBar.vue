<script setup lang="ts">
import { LockOpen, Smartphone, TriangleAlert } from '@lucide/vue';
import { computed, defineAsyncComponent } from 'vue';
import type { AppStatus } from '../../electron/contract/app-status.ts';
import type { EveningView } from '../../electron/contract/dealer-view.ts';
import type { ProjectorStatus } from '../../electron/contract/projector-status.ts';
import type { Screen } from '../../electron/contract/screens.ts';
import { useClient } from './client.ts';
import { useFeatures } from './feature.ts';
import ExportDialog from './files/ExportDialog.vue';
import SceneSwitch from './projector/SceneSwitch.vue';
import OrderStrip from './running-order/OrderStrip.vue';
import { useDialogs } from './stores/dialogs.ts';
import { useScreen } from './stores/screen.ts';

const LinkStatus = defineAsyncComponent(() => import('./laptops/LinkStatus.vue'));

const { status, projector, evening } = defineProps<{
  evening: EveningView | null;
  status: AppStatus;
  projector: ProjectorStatus;
}>();
const client = useClient();
const screen = useScreen();
const dialogs = useDialogs();
const features = useFeatures();
const featuresOn = computed(() => features.filter(({ isOn }) => evening && isOn(evening)).length);
// Three screens have no tab, because their buttons are at the other end of the bar.
const tabs = computed(() =>
  client.screens.filter((name) => !['Running order', 'Laptops', 'Phones'].includes(name)),
);

const warnings = computed((): Partial<Record<Screen, boolean>> => ({
  Safety: status.backups.warning !== null,
  Projector: projector.state === 'unplugged' || projector.state === 'closed',
}));
</script>

<template>
  <!-- A click on the bar takes no focus, so that Enter still deals. -->
  <header class="bar flex-row" @mousedown.prevent>
    <h1 class="display" :class="{ unseen: evening }">Seven Boxes</h1>
    <nav
      v-if="!status.trouble"
      :class="{
        tight: featuresOn > 0,
        tighter: evening?.live && featuresOn > 1,
      }"
    >
      <button
        v-for="name in tabs"
        :key="name"
        class="flex-row"
        :aria-current="screen.current === name ? 'page' : undefined"
        @click="screen.go(name)"
      >
        <span>{{ name }}</span>
        <TriangleAlert
          v-if="warnings[name]"
          class="rose-text"
          role="img"
          aria-label="has a warning"
        />
      </button>
    </nav>
    <span class="grows" />
    <button
      v-if="status.pin.unlocked"
      class="tool unlocked centred-row"
      aria-label="Lock"
      title="Unlocked with the host’s PIN. Press to lock."
      @click="client.run({ type: 'lock' })"
    >
      <LockOpen class="brass-text" />
    </button>
    <template v-if="evening">
      <button
        v-if="evening.phones && !evening.live?.hub"
        class="tool phones centred-row"
        :aria-label="evening.phones.waiting ? `Phones: ${evening.phones.waiting} new` : 'Phones'"
        :aria-current="screen.current === 'Phones' ? 'page' : undefined"
        @click="screen.go('Phones')"
      >
        <Smartphone />
        <small>{{ evening.phones.waiting ? `${evening.phones.waiting} new` : 'Phones' }}</small>
      </button>
      <LinkStatus
        v-if="evening.live"
        :live="evening.live"
        :link="status.link ?? 'cut-off'"
        :words="status.linkLine?.brief ?? ''"
      />
      <p v-else-if="evening.tableNumber > 1">
        Table <b>{{ evening.tableNumber }}</b>
      </p>
      <button
        v-if="client.screens.includes('History')"
        class="tool centred-row"
        @click="dialogs.open(ExportDialog, { evening: evening.id, provisional: true })"
      >
        Export
      </button>
      <SceneSwitch :showing="evening.show.scene" :muted="projector.muted" />
      <OrderStrip :evening />
    </template>
  </header>
</template>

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
nav button {
  gap: 0.35rem;
  padding: 0 0.58rem;
}
.tight button {
  padding: 0 0.4rem;
}
.tighter {
  font-size: 1rem;
}
.tighter button {
  padding: 0 0.33rem;
}
.phones {
  flex-direction: column;
  font-size: 1rem;
  line-height: 1;
}
.phones[aria-current] {
  color: var(--brass);
}
.phones svg {
  width: 1.1rem;
}
button {
  outline-offset: -0.25rem;
}
button:hover,
b {
  color: var(--ivory);
}
nav [aria-current] {
  color: var(--ivory);
  font-weight: 700;
  box-shadow: inset 0 -0.2rem var(--brass);
}
b {
  margin-left: 0.2rem;
}
.tool {
  padding: 0 0.3rem;
  align-self: stretch;
}
.unlocked {
  align-self: center;
  height: 2.1rem;
  min-width: 2.1rem;
  border-radius: 50%;
  background: var(--claret);
}
</style>
