<script setup lang="ts">
import { Spade, Wifi } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { m } from '../../ui/messages.ts';
import { code, codeWasRefused, own, room } from '../connection.ts';
import { gameScreens } from '../games.ts';
import JoinScreen from '../join/JoinScreen.vue';
import NotLetInScreen from '../join/NotLetInScreen.vue';
import MomentScreen from '../moments/MomentScreen.vue';
import NoticeScreen from '../../handheld/NoticeScreen.vue';
import { chooseScreen, isBetweenRounds, mayBetEarly } from './screen-choice.ts';

const isReturning = computed(() => code.value !== null && !codeWasRefused.value);
const wantsToBet = ref(false);
const screen = computed(
  () => room.value && own.value && chooseScreen(room.value, own.value, wantsToBet.value),
);
const table = computed(() => room.value?.table);
const game = computed(() => room.value?.game);

const isCardsOut = computed(() => {
  const phase = game.value?.roomRound?.phase;
  if (phase) return phase !== 'betting' && phase !== 'results';
  return table.value ? !isBetweenRounds(table.value) : false;
});
watch(
  [
    isCardsOut,
    () => table.value?.number,
    () => (own.value?.play ?? own.value?.spin)?.round ?? null,
  ],
  ([out, at, round], [wasOut, wasAt, roundBefore]) => {
    // A phone that slept through a whole round has seen no deal, only a new result.
    if (out !== wasOut || at !== wasAt || (round !== null && round !== roundBefore))
      wantsToBet.value = false;
  },
);
</script>

<template>
  <div>
    <NoticeScreen
      v-if="!room"
      :icon="Wifi"
      :heading="m.phone_join_finding()"
      :words="m.phone_join_finding_help()"
    />
    <template v-else-if="!own">
      <MomentScreen v-if="room.moment.kind === 'goodnight'" :room :own :may-bet="false" />
      <NoticeScreen
        v-else-if="isReturning"
        :icon="Spade"
        :heading="m.phone_join_finding_you()"
        :words="m.phone_join_finding_help()"
      />
      <JoinScreen v-else :room />
    </template>
    <MomentScreen
      v-else-if="screen === 'moment'"
      :key="room.moment.kind"
      :room
      :own
      :may-bet="mayBetEarly(room)"
      @bet="wantsToBet = true"
    />
    <NotLetInScreen v-else-if="screen === 'not-let-in'" :own />
    <NoticeScreen
      v-else-if="!table"
      :icon="Spade"
      :heading="m.phone_play_no_table()"
      :words="m.phone_play_no_table_help()"
    />
    <component
      :is="gameScreens.Play"
      v-else-if="gameScreens && screen"
      v-model:wants-to-bet="wantsToBet"
      :screen
      :room
      :table
      :own
    />
  </div>
</template>
