<script setup lang="ts">
import type { PhoneMode } from '../../../electron/contract/crowd/views.ts';
import { useClient } from '../client.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { useScreen } from '../stores/screen.ts';

defineProps<{ label: string }>();

const MODES: Record<PhoneMode, string> = { off: 'Off', points: 'For points', chips: 'For chips' };

const client = useClient();
const screen = useScreen();
const currentMode = (): PhoneMode => client.evening?.phones?.mode ?? 'off';

/** A host who has just switched phones on is taken to try one. */
async function change(mode: PhoneMode): Promise<void> {
  const before = currentMode();
  if (mode === before) return;
  await client.send({ type: 'change-phones', phones: { mode } });
  if (before === 'off' && currentMode() !== 'off') screen.go('Phones');
}
</script>

<template>
  <ChoiceRow :label :choices="MODES" :model-value="currentMode()" @update:model-value="change" />
</template>
