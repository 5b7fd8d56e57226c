<script setup lang="ts">
import { ref } from 'vue';
import { sentenceCase } from '../../../electron/contract/figures.ts';
import { FELTS, type Show } from '../../../electron/contract/show/show.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import CaptionedChoice from '../controls/CaptionedChoice.vue';
import { liveFields, SHOWN_OR_HIDDEN } from '../controls/choices.ts';
import TextField from '../controls/TextField.vue';

const { show } = defineProps<{ show: Show }>();
const client = useClient();
const look = liveFields(() => show, client.changeShow);

const COLOURS = FELTS.map((felt) => [felt, sentenceCase(felt)] as const);
const breakMessage = ref(show.breakMessage);
</script>

<template>
  <section aria-label="The look">
    <h3 class="underlined">The table</h3>
    <CaptionedChoice v-model="look.felt" label="The felt" :choices="COLOURS" />
    <CaptionedChoice
      v-model="look.leaders"
      label="Chip leaders"
      caption="Chip leaders beside the table"
      :choices="SHOWN_OR_HIDDEN"
    />
    <CaptionedChoice
      v-model="look.smallPrint"
      label="Chips have no cash value"
      caption="“Chips have no cash value”"
      :choices="SHOWN_OR_HIDDEN"
    />
    <form @submit.prevent="client.changeShow({ breakMessage })">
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
