<script setup lang="ts">
import { WifiOff } from '@lucide/vue';
import type { LaptopCheckView } from '../../../electron/contract/laptop-check/views.ts';
import QrCode from '../../ui/QrCode.vue';
import AdapterChoice from '../laptops/AdapterChoice.vue';
import ReachLine from '../phones/ReachLine.vue';

defineProps<{ page: NonNullable<LaptopCheckView['awaitedPhone']> }>();
</script>

<template>
  <section class="panel grid-row" aria-label="Scan this with a phone">
    <div class="code centred inset">
      <QrCode v-if="page.address" :text="page.address" />
      <WifiOff v-else-if="page.reach === 'no-network'" class="large-icon" />
    </div>
    <div class="flex-column">
      <h2 class="display">Scan this with a phone</h2>
      <b class="address" aria-label="Phones’ address">{{ page.address }}</b>
      <ReachLine :reach="page.reach" />
      <AdapterChoice />
      <p class="quiet">
        There is nothing to type on the phone. The check goes on by itself once the page has opened,
        or gives up after two minutes.
      </p>
    </div>
  </section>
</template>

<style scoped>
section {
  grid-template-columns: 22rem 32rem;
  justify-content: center;
  gap: 3rem;
}
.code {
  height: 22rem;
  overflow: hidden;
}
.code svg:not(.large-icon) {
  width: 22rem;
}
.flex-column {
  gap: 1.1rem;
}
h2 {
  font-size: 2.1rem;
}
.address {
  font-size: 1.8rem;
}
.quiet {
  font-size: 1.15rem;
  line-height: 1.3;
}
</style>
