<script setup lang="ts">
import type { PrizePlan } from '../../../electron/contract/prizes/plan.ts';
import {
  plannedPrize,
  type Planned,
  type PrizeGiving,
} from '../../../electron/contract/prizes/views.ts';
import SavedField from '../controls/SavedField.vue';
import { changePlan, creditDonor } from './plan.ts';

defineProps<{
  label: string;
  of: Planned;
  place: number;
  plan: PrizePlan;
  donors: PrizeGiving['donors'];
}>();
</script>

<template>
  <div class="fields one-column">
    <SavedField
      :label
      hide-label
      :placeholder="`${label}, if any`"
      :stored="plan[of][place - 1] ?? ''"
      :save="(typed) => changePlan({ prize: { of, place, name: typed || null } })"
    />
    <SavedField
      v-if="plan[of][place - 1]"
      :label="`Donor of the ${label.toLowerCase()}`"
      hide-label
      placeholder="Given by, if anyone"
      :stored="donors[plannedPrize(of, place)] ?? ''"
      :save="(typed) => creditDonor(plannedPrize(of, place), typed)"
    />
  </div>
</template>

<style scoped>
.fields {
  gap: 0.3rem;
  width: 24rem;
}
</style>
