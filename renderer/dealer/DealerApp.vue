<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { computed, defineAsyncComponent, provide, shallowRef, watch } from 'vue';
import type { OpenedFile } from '../../electron/contract/bridge.ts';
import { useClient } from './client.ts';
import { CURES_KEY } from './controls/cure-buttons.ts';
import WorkingBar from './controls/WorkingBar.vue';
import PinDialog from './dialogs/PinDialog.vue';
import { FEATURES_KEY } from './feature.ts';
import { CURES, FEATURES } from './features.ts';
import { offerOpenedFile } from './files/opened-file.ts';
import AnywayDialog from './laptops/AnywayDialog.vue';
import { obeyMenu } from './menu-choices.ts';
import NoticeBar from './NoticeBar.vue';
import { useAnyway } from './stores/anyway.ts';
import { useDialogs } from './stores/dialogs.ts';
import { useNotice } from './stores/notice.ts';
import { usePin } from './stores/pin.ts';
import { useScreen } from './stores/screen.ts';
import { loadRoomLanguage } from './table/room-language.ts';
import TableScreen from './table/TableScreen.vue';
import TopBar from './top-bar/TopBar.vue';

const CashierScreen = defineAsyncComponent(() => import('./cashier/CashierScreen.vue'));
const CheckScreen = defineAsyncComponent(() => import('./laptop-check/CheckScreen.vue'));
const DoorScreen = defineAsyncComponent(() => import('./door/DoorScreen.vue'));
const GuestsScreen = defineAsyncComponent(() => import('./guests/GuestsScreen.vue'));
const HistoryScreen = defineAsyncComponent(() => import('./history/HistoryScreen.vue'));
const LobbyScreen = defineAsyncComponent(() => import('./lobby/LobbyScreen.vue'));
const CoachBar = defineAsyncComponent(() => import('./practice/CoachBar.vue'));
const PrizesScreen = defineAsyncComponent(() => import('./prizes/PrizesScreen.vue'));
const ProjectorScreen = defineAsyncComponent(() => import('./projector/ProjectorScreen.vue'));
const RehearsalBar = defineAsyncComponent(() => import('./rehearsal/RehearsalBar.vue'));
const RouletteScreen = defineAsyncComponent(() => import('./table/roulette/RouletteScreen.vue'));
const RunningOrderScreen = defineAsyncComponent(
  () => import('./running-order/RunningOrderScreen.vue'),
);
const SafetyScreen = defineAsyncComponent(() => import('./safety/SafetyScreen.vue'));
const TroubleScreen = defineAsyncComponent(() => import('./safety/TroubleScreen.vue'));
const SettingsScreen = defineAsyncComponent(() => import('./settings/SettingsScreen.vue'));
const StaffScreen = defineAsyncComponent(() => import('./staff/StaffScreen.vue'));

const client = useClient();
const { view, evening } = storeToRefs(client);
const screen = useScreen();
const dialogs = useDialogs();
const pin = usePin();
const anyway = useAnyway();
const notice = useNotice();

provide(FEATURES_KEY, FEATURES);
provide(CURES_KEY, CURES);
const featureScreen = computed(
  () => FEATURES.find((feature) => feature.screen.name === screen.current)?.screen.component,
);

client.onMenu(obeyMenu);

// A held Enter is one press: it must not go on to answer a dialog, or the screen behind one.
window.addEventListener(
  'keydown',
  (event) => {
    if (!event.repeat || event.key !== 'Enter') return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

// The file that launched the app may arrive before the first view.
const openedFile = shallowRef<OpenedFile>();
client.onFile((file) => (openedFile.value = file));
watch(
  () => view.value && openedFile.value,
  (file) => file && offerOpenedFile(file),
);

watch(
  () => evening.value?.id,
  () => (screen.current = client.screens[0] ?? 'Evenings'),
  { immediate: true },
);
watch(
  () => evening.value?.settings.language,
  (language) => language && loadRoomLanguage(language),
  { immediate: true },
);
watch(
  () => client.screens.includes(screen.current),
  (isOffered) => isOffered || (screen.current = client.screens[0] ?? 'Evenings'),
);
watch(
  () => evening.value?.live?.hub && view.value?.status,
  (status, before) => {
    const isNew = status && (!before || status.link !== before.link);
    if (isNew && (status.link === 'closing' || status.link === 'not-saving'))
      notice.refuse(status.linkLine?.words ?? '');
  },
);
// The PIN unlocks one task, which ends when the host leaves its screen.
watch(
  () => screen.current,
  () => view.value?.status.pin.unlocked && void client.sendQuietly({ type: 'lock' }),
);
watch(
  () => view.value?.status.backups.warning,
  (warning) => warning && notice.refuse(warning),
);
watch(
  () => view.value?.projector.state,
  (now, before) => {
    if (now === 'unplugged')
      notice.refuse('The projector is unplugged. Deal on: the picture comes back with the cable.');
    else if (before === 'unplugged' && now === 'projector')
      notice.confirm('The projector is back.');
  },
);
</script>

<template>
  <div v-if="view" class="window">
    <CheckScreen v-if="view.laptopCheck" :check="view.laptopCheck" :evening />
    <CoachBar
      v-else-if="view.coaching && evening?.felt"
      :coaching="view.coaching"
      :evening
      :projector="view.projector"
    />
    <RehearsalBar v-else-if="view.rehearsal" :rehearsal="view.rehearsal" />
    <TopBar v-else :projector="view.projector" :evening :status="view.status" />
    <template v-if="view.laptopCheck" />
    <TroubleScreen v-else-if="view.status.trouble" :status="view.status" />
    <SafetyScreen v-else-if="screen.current === 'Safety'" :status="view.status" />
    <ProjectorScreen
      v-else-if="screen.current === 'Projector'"
      :projector="view.projector"
      :show="evening?.show ?? null"
    />
    <LobbyScreen
      v-else-if="view.lobby"
      :presets="view.presets"
      :defaults="{ ...view.lobby.defaults, language: view.laptopLanguage }"
      :past="view.lobby.past"
    />
    <template v-else-if="evening">
      <RunningOrderScreen v-if="screen.current === 'Running order'" :evening />
      <component :is="featureScreen" v-else-if="featureScreen" />
      <StaffScreen v-else-if="screen.current === 'Staff'" />
      <DoorScreen v-else-if="screen.current === 'Door'" />
      <GuestsScreen v-else-if="screen.current === 'Guests'" :evening />
      <CashierScreen v-else-if="['Cashier', 'Croupier'].includes(screen.current)" :evening />
      <PrizesScreen v-else-if="screen.current === 'Prizes'" :evening />
      <HistoryScreen v-else-if="screen.current === 'History'" />
      <SettingsScreen v-else-if="screen.current === 'Settings'" :evening :presets="view.presets" />
      <RouletteScreen
        v-else-if="evening.felt && evening.roulette"
        :key="`roulette ${evening.id}`"
        :evening
        :roulette="evening.roulette"
        :inert="view.rehearsal !== null"
      />
      <TableScreen
        v-else-if="evening.felt"
        :key="evening.id"
        :evening
        :inert="view.rehearsal !== null"
      />
    </template>
    <WorkingBar v-if="!dialogs.current" />
    <NoticeBar :at-the-table="screen.current === 'Table' && !view.laptopCheck" />
    <component
      :is="dialogs.current.component"
      v-if="dialogs.current"
      v-bind="dialogs.current.props"
    />
    <AnywayDialog v-if="anyway.prompt" :prompt="anyway.prompt" />
    <PinDialog v-if="pin.prompt" :prompt="pin.prompt" />
  </div>
</template>

<style scoped>
.window {
  display: grid;
  grid-template: 2.75rem minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
</style>
