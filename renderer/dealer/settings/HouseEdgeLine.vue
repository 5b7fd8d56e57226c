<script setup lang="ts">
import { Scale } from '@lucide/vue';
import { ref, watch } from 'vue';
import { edgeWords } from '../../../electron/contract/table/odds.ts';
import type { Rules } from '../../../electron/contract/table/rules.ts';
import { useClient } from '../client.ts';

const { rules } = defineProps<{ rules: Rules }>();

const words = ref('Working out the odds…');
const stale = ref(true);

watch(
  () => JSON.stringify(rules),
  async (asked) => {
    stale.value = true;
    const reply = await useClient().ask({
      type: 'house-edge',
      rules: JSON.parse(asked) as Rules,
    });
    if (asked !== JSON.stringify(rules) || (!reply.ok && reply.refusal.code === 'stale')) return;
    words.value = reply.ok
      ? edgeWords(reply.value)
      : 'These rules have no odds until they agree with each other.';
    stale.value = false;
  },
  { immediate: true },
);
</script>

<template>
  <p class="edge flex-row spaced heading" role="note" aria-live="polite" :aria-busy="stale">
    <Scale />{{ words }}
  </p>
</template>

<style scoped>
.edge {
  font-size: 1.25rem;
}

[aria-busy='true'] {
  color: var(--mist);
}
</style>
