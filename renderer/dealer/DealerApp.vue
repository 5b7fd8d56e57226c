<script setup lang="ts">
import { watch } from 'vue';
import GuestsScreen from './guests/GuestsScreen.vue';
import LobbyScreen from './lobby/LobbyScreen.vue';
import NoticeBar from './NoticeBar.vue';
import SettingsScreen from './settings/SettingsScreen.vue';
import { useDialogs } from './stores/dialogs.ts';
import { usePit } from './stores/pit.ts';
import { useScreen } from './stores/screen.ts';
import TableScreen from './table/TableScreen.vue';
import TopBar from './TopBar.vue';

const pit = usePit();
const screen = useScreen();
const dialogs = useDialogs();

watch(
  () => pit.session?.id,
  () => (screen.current = 'Table'),
);
</script>

<template>
  <div v-if="pit.view" class="window">
    <TopBar :session="pit.session" />
    <LobbyScreen
      v-if="!pit.view.session"
      :presets="pit.view.presets"
      :defaults="pit.view.defaults"
      :past="pit.view.past"
    />
    <TableScreen v-else-if="screen.current === 'Table'" :session="pit.view.session" />
    <GuestsScreen v-else-if="screen.current === 'Guests'" :session="pit.view.session" />
    <SettingsScreen v-else :session="pit.view.session" :presets="pit.view.presets" />
    <NoticeBar />
    <component
      :is="dialogs.current.component"
      v-if="dialogs.current"
      v-bind="dialogs.current.props"
    />
  </div>
</template>

<style scoped>
.window {
  display: grid;
  grid-template: 2.75rem minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
</style>
