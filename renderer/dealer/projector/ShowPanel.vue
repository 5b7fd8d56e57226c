<script setup lang="ts">
import { ref } from 'vue';
import { sentenceCase } from '../../../electron/contract/figures.ts';
import { FELTS, type Show } from '../../../electron/contract/show/show.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import CaptionedChoice from '../controls/CaptionedChoice.vue';
import TextField from '../controls/TextField.vue';

const { show } = defineProps<{ show: Show }>();
const client = useClient();
const change = (changes: Partial<Omit<Show, 'chips'>>): void =>
  void client.send({ type: 'change-show', show: changes });

const COLOURS = FELTS.map((felt) => [felt, sentenceCase(felt)] as const);
const SHOWN = [
  [true, 'Shown'],
  [false, 'Hidden'],
] as const;
const breakMessage = ref(show.breakMessage);
</script>

<template>
  <section aria-label="The look">
    <h3 class="underlined">The table</h3>
    <CaptionedChoice
      label="The felt"
      :choices="COLOURS"
      :model-value="show.felt"
      @update:model-value="change({ felt: $event })"
    />
    <CaptionedChoice
      label="Chip leaders"
      caption="Chip leaders beside the table"
      :choices="SHOWN"
      :model-value="show.leaders"
      @update:model-value="change({ leaders: $event })"
    />
    <CaptionedChoice
      label="Chips have no cash value"
      caption="“Chips have no cash value”"
      :choices="SHOWN"
      :model-value="show.smallPrint"
      @update:model-value="change({ smallPrint: $event })"
    />
    <form @submit.prevent="change({ breakMessage })">
      <TextField v-model="breakMessage" label="Message for a break" />
      <BigButton
        type="submit"
        label="Use this message"
        :barred="breakMessage.trim() === show.breakMessage"
      />
    </form>
  </section>
</template>

<style scoped>
form {
  --field-text: 1.15rem;
  display: grid;
  gap: 0.4rem;
}
</style>
