<script setup lang="ts">
// The packages, wherever a guest has just been found for something else.
import { HandHeart } from '@lucide/vue';
import type { Cause } from '../../../electron/contract/donations/cause.ts';
import { money } from '../../../electron/contract/money.ts';
import BigButton from '../controls/BigButton.vue';
import { useScreenKeys } from '../controls/screen-keys.ts';
import { useDialogs } from '../stores/dialogs.ts';
import DonationDialog from './DonationDialog.vue';
import type { Giver } from './giver.ts';

const { cause, giverOnceFound } = defineProps<{
  cause: Cause;
  /** Nobody has been found yet. */
  idle: boolean;
  giverOnceFound: () => Promise<Giver | undefined>;
}>();
const emit = defineEmits<{ done: [] }>();
const dialogs = useDialogs();

async function take(place?: number): Promise<void> {
  const found = await giverOnceFound();
  if (found)
    dialogs.open(DonationDialog, { cause, giver: found, place, after: () => emit('done') });
}

/** With Alt, because a bare digit is a guest's number or an amount of chips. */
function onKey(event: KeyboardEvent): void {
  const digit = Number(/^Digit(\d)$/.exec(event.code)?.[1]);
  if (!event.altKey || event.ctrlKey || !(digit <= cause.packages.length)) return;
  event.preventDefault();
  void take(digit > 0 ? digit - 1 : undefined);
}
useScreenKeys(onKey);
</script>

<template>
  <div class="packages equal-columns small-buttons" role="group" aria-label="Donate">
    <BigButton
      label="Donate"
      note="Alt 0"
      :icon="cause.packages.length > 4 ? undefined : HandHeart"
      :barred="idle"
      @click="take()"
    />
    <BigButton
      v-for="({ amount }, place) in cause.packages"
      :key="place"
      :label="money(amount, cause.currency)"
      :note="`Alt ${place + 1}`"
      :barred="idle"
      @click="take(place)"
    />
  </div>
</template>

<style scoped>
.packages {
  --button-padding: 0.3rem;
  --button-note: 0.8rem;
}
</style>
