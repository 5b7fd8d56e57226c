<script setup lang="ts">
import {
  ROLE_WORDS,
  type ListChoices,
  type ListReading,
} from '../../../electron/contract/guest-list/reading.ts';
import PickList from '../controls/PickList.vue';
import AnswerTicks from './AnswerTicks.vue';

defineProps<{ reading: ListReading; choose: (choices: ListChoices) => void }>();
const FIRST_ROW = { true: 'Headings', false: 'A guest' };
</script>

<template>
  <div class="columns">
    <PickList
      v-if="reading.sheets.length > 1"
      label="Sheet"
      :choices="[...reading.sheets.entries()]"
      :model-value="reading.sheet"
      @update:model-value="choose({ sheet: $event })"
    />
    <PickList
      label="First row"
      :choices="FIRST_ROW"
      :model-value="reading.headed"
      @update:model-value="choose({ headed: $event })"
    />
    <template v-for="({ heading, sample, role, answers }, index) in reading.columns" :key="index">
      <PickList
        :label="heading"
        :note="sample"
        :choices="ROLE_WORDS"
        :model-value="role"
        @update:model-value="choose({ roles: { [index]: $event } })"
      />
      <AnswerTicks v-if="role === 'answer'" :answers :column="index" :choose />
    </template>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  gap: 0.45rem;
  padding: 0.25rem;
}
</style>
