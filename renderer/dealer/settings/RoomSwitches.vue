<script setup lang="ts">
// A feature's switch takes effect at once, and the feature leaves no trace while it is off.
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { OFF_OR_ON } from '../controls/choices.ts';
import { useFeatures } from '../feature.ts';
import SettingRow from './SettingRow.vue';

defineProps<{ evening: EveningView }>();

const features = useFeatures();
</script>

<template>
  <ul>
    <SettingRow
      v-for="{ isOn, roomSwitch: { icon, title, detail, turn } } in features"
      :key="title"
      :icon
      :title
      :detail
    >
      <ChoiceRow
        :label="title"
        :choices="OFF_OR_ON"
        :model-value="isOn(evening)"
        @update:model-value="$event !== isOn(evening) && turn($event, evening)"
      />
    </SettingRow>
  </ul>
</template>
