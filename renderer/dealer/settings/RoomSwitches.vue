<script setup lang="ts">
// A feature's switch takes effect at once, and the feature leaves no trace while it is off.
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { OFF_OR_ON } from '../controls/choices.ts';
import { useFeatures } from '../feature.ts';
import RoomRoundTimes from './RoomRoundTimes.vue';
import type { Draft } from './draft.ts';
import SettingRow from './SettingRow.vue';

defineProps<{ evening: EveningView }>();
const draft = defineModel<Draft>({ required: true });

const features = useFeatures();
</script>

<template>
  <ul :class="{ 'four-rows': evening.phones?.mode === 'chips' }">
    <SettingRow
      v-for="{ isOn, roomSwitch } in features"
      :key="roomSwitch.title"
      :icon="roomSwitch.icon"
      :title="roomSwitch.title"
      :detail="roomSwitch.detail"
    >
      <component :is="roomSwitch.choice" v-if="'choice' in roomSwitch" :label="roomSwitch.title" />
      <ChoiceRow
        v-else
        :label="roomSwitch.title"
        :choices="OFF_OR_ON"
        :model-value="isOn(evening)"
        @update:model-value="$event !== isOn(evening) && roomSwitch.turn($event, evening)"
      />
    </SettingRow>
    <RoomRoundTimes v-if="evening.phones?.mode === 'chips'" v-model="draft" />
  </ul>
</template>

<style scoped>
.four-rows > li {
  height: 6.2rem;
}
.four-rows > li:last-child {
  height: 7.2rem;
}
</style>
