<script setup lang="ts">
// A closed evening's exports are provisional until every laptop and staff device has signed off.
import type { MissingLaptop } from '../../../electron/contract/laptops/views.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { askToConfirm } from '../dialogs/confirm.ts';

const { evening } = defineProps<{ evening: string }>();

const { answer: missing } = useAnswer(() => ({ type: 'missing-laptops', evening }));

const writeOff = ({ id, name, isStaff }: MissingLaptop): void =>
  askToConfirm({
    title: `Write ${name} off?`,
    detail: isStaff
      ? `All that ${name} entered is here already, but they may not know whether their last entry counted. Ask them to open the page again if you can.`
      : `The exports are then final without whatever ${name} has not sent. If it can still be switched on near this laptop, wait: it sends the rest by itself.`,
    yes: 'Write it off',
    no: 'Wait for it',
    action: isStaff
      ? { type: 'end-key', evening, device: id }
      : { type: 'remove-laptop', evening, laptop: id },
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
      <b>{{ laptop.name }} has not signed off,</b> so the exports are provisional.
      {{ laptop.isStaff ? 'Open its page' : 'Switch it on' }}, on the same Wi-Fi.
    </p>
    <BigButton label="Write it off" @click="writeOff(laptop)" />
  </div>
</template>
