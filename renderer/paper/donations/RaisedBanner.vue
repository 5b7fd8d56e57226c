<script setup lang="ts">
import { pledgeWords, type Raised } from '../../../electron/contract/donations/views.ts';
import { money } from '../../../electron/contract/money.ts';

defineProps<{ raised: Raised }>();
</script>

<template>
  <p class="raised">
    <b>{{ money(raised.total, raised.currency) }}</b>
    raised for {{ raised.title }}, {{ pledgeWords(raised)
    }}{{
      raised.goal
        ? `: ${Math.floor((100 * raised.total) / raised.goal)}% of the ${money(raised.goal, raised.currency)} goal`
        : ''
    }}
  </p>
</template>

<style scoped>
.raised {
  margin-top: 4mm;
  padding: 4mm;
  border-radius: 3mm;
  background: var(--brass);
  font-size: 12pt;
  text-align: center;
}

.raised b {
  display: block;
  color: var(--felt);
  font-size: 38pt;
}
</style>
