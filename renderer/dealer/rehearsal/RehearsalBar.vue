<script setup lang="ts">
import { Clapperboard, LogOut, Smartphone } from '@lucide/vue';
import type { DealerView } from '../../../electron/contract/dealer-view.ts';
import FitText from '../../ui/FitText.vue';
import { useClient } from '../client.ts';
import { useScreen } from '../stores/screen.ts';

const { rehearsal } = defineProps<{ rehearsal: NonNullable<DealerView['rehearsal']> }>();

const [client, screen] = [useClient(), useScreen()];

async function showPhones(): Promise<void> {
  if (screen.current === 'Phones') return screen.go('Table');
  if (!rehearsal.phones) await client.send({ type: 'rehearse', phones: true });
  screen.go('Phones');
}
</script>

<template>
  <header class="mode-bar flex-row">
    <h1 class="display flex-row spaced"><Clapperboard />Rehearsal</h1>
    <p role="status"><FitText :text="rehearsal.words" /></p>
    <span>Made up. Nothing is kept.</span>
    <button class="flex-row spaced" @click="showPhones">
      <Smartphone />{{
        screen.current === 'Phones'
          ? 'Back to the table'
          : rehearsal.phones
            ? 'Phones'
            : 'Let real phones join'
      }}
    </button>
    <button class="flex-row spaced" @click="client.send({ type: 'leave-rehearsal' })">
      <LogOut />Leave
    </button>
  </header>
</template>
