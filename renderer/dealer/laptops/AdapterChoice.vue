<script setup lang="ts">
import { computed } from 'vue';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import PickList from '../controls/PickList.vue';

const client = useClient();
const { answer: adapters } = useAnswer(() => ({ type: 'adapters' }));
const choices = computed((): [string | null, string][] => [
  [null, 'The likeliest'],
  ...(adapters.value?.all ?? []).map(({ name, address }): [string, string] => [
    name,
    address.startsWith('127.') ? 'This laptop only' : `${address}, ${name}`,
  ]),
]);
</script>

<template>
  <!-- With one network besides the laptop's own, there is nothing to choose. -->
  <PickList
    v-if="adapters && (adapters.all.length > 2 || adapters.chosen)"
    class="adapter"
    label="Network"
    :choices
    :model-value="adapters.chosen"
    @update:model-value="client.send({ type: 'choose-adapter', adapter: $event })"
  />
</template>

<style scoped>
.pick.adapter {
  grid-template-columns: auto minmax(0, 1fr);
}
</style>
