<script setup lang="ts">
import { Wifi } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { laptopName } from '../../electron/contract/laptops/views.ts';
import HeaderBar from '../handheld/HeaderBar.vue';
import NoticeScreen from '../handheld/NoticeScreen.vue';
import { link, opening, view } from './connection.ts';
import TroubleBand from './entries/TroubleBand.vue';
import ClosedScreen from './frame/ClosedScreen.vue';
import { FRAME } from './frame/words.ts';
import WorkScreen from './frame/WorkScreen.vue';
import JoinScreen from './join/JoinScreen.vue';
import { becomeScreen } from './join/screen.ts';

const invitation = ref(opening.invitation);
const isJoining = computed(() => invitation.value !== null || !link.key.value);
const owner = computed(
  () => view.value && { name: view.value.volunteer ?? '', note: laptopName(view.value) },
);
const score = computed(() => {
  const door = view.value?.door;
  return door
    ? { label: FRAME.guestsHere, amount: door.here, caption: FRAME.ofTotal(door.total) }
    : null;
});

watch(link.key, (key) => key && (invitation.value = null));
// The answer to a screen's code may have been lost, and its view then tells what it is.
watch([link.key, view], () => view.value && !view.value.volunteer && becomeScreen());
</script>

<template>
  <div class="phone" :data-felt="view?.cloth">
    <HeaderBar :title="view?.title ?? FRAME.product" :owner :score />
    <TroubleBand />
    <WorkScreen v-if="!isJoining && view?.state === 'at-work'" :key="view.id" :view />
    <main v-else>
      <div class="tab">
        <JoinScreen v-if="isJoining" :invitation @stay="invitation = null" />
        <ClosedScreen v-else-if="view?.volunteer" :view />
        <NoticeScreen v-else :icon="Wifi" :heading="FRAME.connecting" />
      </div>
    </main>
  </div>
</template>
