<script setup lang="ts">
import { ChevronDown, FileDown, Lock, LockOpen } from '@lucide/vue';
import { DropdownMenuContent, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui';
import { computed } from 'vue';
import { useClient } from '../client.ts';
import ExportDialog from '../files/ExportDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useScreen } from '../stores/screen.ts';
import MenuRow from './MenuRow.vue';
import { UNDER_MORE } from './places.ts';

const { evening } = defineProps<{
  evening: string;
  isUnlocked: boolean;
  /** Every evening ends with an export, so it stands beside the menu if the bar has room. */
  hasRoomForExport: boolean;
}>();

const screen = useScreen();
const current = computed(() => UNDER_MORE.find(({ name }) => name === screen.current));
const openExport = (): void => useDialogs().open(ExportDialog, { evening, provisional: true });
</script>

<template>
  <button v-if="hasRoomForExport" class="bar-tab" @click="openExport">Export</button>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="bar-tab flex-row" :aria-current="current && 'page'">
      {{ current ? `More: ${current.name}` : 'More' }}
      <ChevronDown class="brass-text" />
      <span v-if="isUnlocked" class="bar-pill flex-row"><LockOpen />Unlocked</span>
    </DropdownMenuTrigger>
    <!-- The focus is not given back, so that Enter still deals. -->
    <DropdownMenuContent align="start" :side-offset="4" as-child @close-auto-focus.prevent>
      <div class="more bar-menu panel">
        <MenuRow
          v-if="isUnlocked"
          name="Lock"
          :icon="Lock"
          detail="Ask for the host’s PIN again"
          @select="useClient().send({ type: 'lock' })"
        />
        <MenuRow
          v-for="row in UNDER_MORE"
          :key="row.name"
          v-bind="row"
          :is-current="row === current"
          @select="screen.go(row.name)"
        />
        <MenuRow
          v-if="!hasRoomForExport"
          name="Export"
          :icon="FileDown"
          detail="The totals, the report and things to print"
          @select="openExport"
        />
      </div>
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>

<style scoped>
.more {
  width: 21rem;
}
</style>
