<script setup lang="ts">
import { KeyRound } from '@lucide/vue';
import type { LaptopsPage } from '../../../electron/contract/laptops/views.ts';
import { clockWords } from '../../ui/closing.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import AdapterChoice from './AdapterChoice.vue';

defineProps<{ page: LaptopsPage }>();

const client = useClient();
</script>

<template>
  <section class="form-panel" aria-label="Add a laptop">
    <h2 class="display">Add a laptop</h2>
    <p class="instructions">
      On the other laptop’s first screen, press <b>Join an evening</b>, and type this code.
    </p>
    <div class="code centred inset">
      <template v-if="page.code">
        <output aria-label="Code"
          >{{ page.code.digits.slice(0, 4) }} {{ page.code.digits.slice(4) }}</output
        >
        <p class="quiet">For any number of laptops, for {{ clockWords(page.code.secondsLeft) }}</p>
      </template>
      <BigButton
        v-else
        look="brass"
        label="Show a code"
        :icon="KeyRound"
        @click="client.send({ type: 'show-code' })"
      />
    </div>
    <RefusalLine v-if="page.trouble" :message="page.trouble" />
    <p v-else-if="page.address" class="instructions">
      If it does not find this evening, type the address
      <b class="address" aria-label="Address">{{ page.address }}</b>
    </p>
    <p v-if="page.notice" class="instructions">{{ page.notice }}</p>
    <p class="quiet at-foot">
      If Windows or macOS asks whether Seven Boxes may use the network, allow it.
    </p>
    <AdapterChoice />
  </section>
</template>

<style scoped>
.code {
  --button-text: 1.5rem;
  --button-padding: 1.6rem;

  gap: 0.3rem;
  min-height: 9rem;
}
output {
  color: var(--brass);
  font-size: 4.4rem;
  font-weight: 700;
  letter-spacing: 0.04em;
}
.address {
  display: block;
  color: var(--brass);
  font-size: 2rem;
}
</style>
