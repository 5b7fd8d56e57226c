<script setup lang="ts">
import { Printer } from '@lucide/vue';
import type { Show } from '../../../electron/contract/show/show.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import CaptionedChoice from '../controls/CaptionedChoice.vue';
import { liveFields, SHOWN_OR_HIDDEN } from '../controls/choices.ts';

const { show } = defineProps<{ show: Show }>();

const HINTS = { nobody: 'Nobody', dealer: 'The dealer', everyone: 'The projector too' };
const client = useClient();
const look = liveFields(() => show, client.changeShow);
</script>

<template>
  <section aria-label="Odds">
    <h3 class="underlined">The hand in play</h3>
    <p>
      These come from your rules and the cards face up. They know nothing of the hole card, or of
      the shoe.
    </p>
    <CaptionedChoice v-model="look.hints" label="The best move is shown to" :choices="HINTS" />
    <CaptionedChoice
      v-model="look.chances"
      label="The chances"
      caption="The chances of busting, and of winning by standing"
      :choices="SHOWN_OR_HIDDEN"
    />
    <h3 class="underlined">The chart</h3>
    <p>
      “Best play” puts the chart for your rules on the projector. Print it again if you change one.
    </p>
    <BigButton label="Print the chart" :icon="Printer" @click="client.print('strategy')" />
  </section>
</template>
