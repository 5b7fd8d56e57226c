<script setup lang="ts">
// A closed evening's exports are provisional until every laptop has signed off.
import type { MissingLaptop } from '../../../electron/contract/laptops/views.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { askToConfirm } from '../dialogs/confirm.ts';

const { evening } = defineProps<{ evening: string }>();

const { answer: missing } = useAnswer(() => ({ type: 'missing-laptops', evening }));

const writeOff = ({ id: laptop, name }: MissingLaptop): void =>
  askToConfirm({
    title: `Write ${name} off?`,
    detail: `The exports are then final without whatever ${name} has not sent. If it can still be switched on near this laptop, wait: it sends the rest by itself.`,
    yes: 'Write it off',
    no: 'Wait for it',
    action: { type: 'remove-laptop', evening, laptop },
  });
</script>

<template>
  <div
    v-for="laptop in missing"
    :key="laptop.id"
    class="warning-row across flex-row spaced small-buttons"
    role="status"
  >
    <p>
      <b>{{ laptop.name }} has not signed off,</b> so the exports are provisional. Switch it on, on
      the same Wi-Fi.
    </p>
    <BigButton label="Write it off" @click="writeOff(laptop)" />
  </div>
</template>
