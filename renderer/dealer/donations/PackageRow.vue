<script setup lang="ts">
import { HandHeart } from '@lucide/vue';
import { computed } from 'vue';
import { money } from '../../../electron/contract/money.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { useScreenKeys } from '../controls/screen-keys.ts';
import type { NamedGuest } from '../feature.ts';
import { useDialogs } from '../stores/dialogs.ts';
import DonationDialog from './DonationDialog.vue';

const { awaitGuest } = defineProps<{
  idle: boolean;
  awaitGuest: () => Promise<NamedGuest | undefined>;
}>();
const emit = defineEmits<{ done: [] }>();
const client = useClient();
const dialogs = useDialogs();
const packages = computed(() => client.evening?.fundraising?.packages ?? []);

async function take(packageIndex?: number): Promise<void> {
  const giver = await awaitGuest();
  const cause = client.evening?.fundraising;
  if (giver && cause)
    dialogs.open(DonationDialog, { cause, giver, packageIndex, after: () => emit('done') });
}

/** The keys need Alt, because a bare digit is a guest's number or an amount of chips. */
function onKey(event: KeyboardEvent): void {
  const digit = Number(/^Digit(\d)$/.exec(event.code)?.[1]);
  if (!event.altKey || event.ctrlKey || !(digit <= packages.value.length)) return;
  event.preventDefault();
  void take(digit > 0 ? digit - 1 : undefined);
}
useScreenKeys(onKey);
</script>

<template>
  <div
    v-if="client.evening?.fundraising"
    class="packages equal-columns small-buttons"
    role="group"
    aria-label="Donate"
  >
    <BigButton
      label="Donate"
      note="Alt 0"
      :icon="packages.length > 4 ? undefined : HandHeart"
      :barred="idle"
      @click="take()"
    />
    <BigButton
      v-for="({ amount }, index) in packages"
      :key="index"
      :label="money(amount, client.evening.fundraising.currency)"
      :note="`Alt ${index + 1}`"
      :barred="idle"
      @click="take(index)"
    />
  </div>
</template>

<style scoped>
.packages {
  --button-padding: 0.3rem;
  --button-note: 0.8rem;
}
</style>
