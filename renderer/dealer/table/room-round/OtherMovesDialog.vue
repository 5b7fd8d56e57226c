<script setup lang="ts">
// Every box decides at once, so the rarer moves need to be told whose they are.
import { computed } from 'vue';
import { useClient } from '../../client.ts';
import BigButton from '../../controls/BigButton.vue';
import { useDialogSubmission } from '../../controls/submission.ts';
import DialogFrame from '../../dialogs/DialogFrame.vue';

defineProps<{ doubleForLess: (box: number) => void }>();
const client = useClient();
const { refusal, submit } = useDialogSubmission();

const deciding = computed(
  () =>
    client.evening?.felt?.boxes.flatMap(({ number, guest }) => {
      const moves = client.evening?.controls?.boxes[number - 1]?.moves;
      return moves ? [{ number, name: guest?.name, barred: moves.barred }] : [];
    }) ?? [],
);
</script>

<template>
  <DialogFrame
    :refusal
    title="Other moves"
    detail="The clock runs on unless you hold it."
    :width="44"
  >
    <ul class="tiles small-buttons">
      <li v-for="{ number, name, barred } in deciding" :key="number" :aria-label="`Box ${number}`">
        <b class="brass-text">Box {{ number }}</b>
        <div class="one-line item-title" dir="auto">{{ name }}</div>
        <BigButton label="Double for less" :barred="barred.double" @click="doubleForLess(number)" />
        <BigButton
          v-if="client.evening?.felt?.rules.surrender"
          label="Surrender"
          :barred="barred.surrender"
          @click="submit({ type: 'surrender', box: number })"
        />
      </li>
    </ul>
  </DialogFrame>
</template>
