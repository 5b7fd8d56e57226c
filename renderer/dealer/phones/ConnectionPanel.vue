<script setup lang="ts">
import { Presentation } from '@lucide/vue';
import type { PhonesPage } from '../../../electron/contract/crowd/views.ts';
import QrCode from '../../ui/QrCode.vue';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import AdapterChoice from '../laptops/AdapterChoice.vue';
import ReachLine from './ReachLine.vue';
import WiFiFields from './WiFiFields.vue';

defineProps<{ page: PhonesPage }>();

const client = useClient();
</script>

<template>
  <section class="form-panel" aria-label="Try it with your phone">
    <h2 class="display">Try it with your phone</h2>
    <div class="trial">
      <div class="code centred inset"><QrCode v-if="page.address" :text="page.address" /></div>
      <div class="flex-column spaced">
        <b class="address brass-text" aria-label="Phones’ address">{{ page.address }}</b>
        <ReachLine :reach="page.reach" />
        <AdapterChoice class="at-foot" />
      </div>
    </div>
    <template v-if="!client.view?.rehearsal">
      <WiFiFields :wifi="page.wifi" />
      <BigButton
        class="at-foot"
        look="brass"
        label="Show the room how to join"
        :icon="Presentation"
        @click="client.changeShow({ scene: 'phones' })"
      />
    </template>
  </section>
</template>

<style scoped>
.trial {
  display: grid;
  grid-template-columns: 16rem minmax(0, 1fr);
  gap: 1.2rem;
}
.code {
  height: 16rem;
  overflow: hidden;
}
.code svg {
  width: 16rem;
}
.address {
  font-size: 1.5rem;
}
</style>
