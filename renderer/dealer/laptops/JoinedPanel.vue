<script setup lang="ts">
import { Crown, LogOut } from '@lucide/vue';
import { ref } from 'vue';
import type { LinkState, LiveView } from '../../../electron/contract/views/laptops.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import TextField from '../controls/TextField.vue';
import ConfirmDialog from '../dialogs/ConfirmDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';
import AdapterChoice from './AdapterChoice.vue';
import { switchOff } from './switching.ts';

const { live, link } = defineProps<{ live: LiveView; link: LinkState; trouble: string | null }>();

const client = useClient();
const address = ref('');

function takeOver(): void {
  const action = { type: 'take-over' } as const;
  if (link === 'cut-off') return void client.send(action);
  useDialogs().open(ConfirmDialog, {
    title: 'Move the hub here?',
    detail: `${live.hub} is still answering. It goes on as an ordinary laptop, and the prizes and the running order move here.`,
    yes: 'Take over',
    no: 'Leave it there',
    action,
    grave: true,
  });
}
</script>

<template>
  <section class="form-panel" aria-label="This laptop">
    <h2 class="display">{{ link === 'cut-off' ? 'Cut off' : `This is ${live.name}` }}</h2>
    <RefusalLine v-if="trouble" :message="trouble" />
    <template v-if="link === 'cut-off'">
      <p class="words">
        The hub, {{ live.hub }}, is not answering. Carry on: nothing is lost, and this laptop
        catches up by itself. Take over only if the hub has died, and on one laptop only.
      </p>
      <form
        class="field-and-button small-buttons"
        @submit.prevent="client.send({ type: 'look-for-hub', address })"
      >
        <TextField v-model="address" label="The hub’s address, if it has changed" />
        <BigButton class="look" type="submit" label="Look there" />
      </form>
    </template>
    <p v-else class="words">
      All that is done here reaches every laptop. The prizes and the running order are on the hub,
      {{ live.hub }}.
    </p>
    <div class="last one-column spaced">
      <AdapterChoice />
      <BigButton
        label="Take over as the hub"
        :look="link === 'cut-off' ? 'brass' : 'dark'"
        :icon="Crown"
        @click="takeOver"
      />
      <BigButton
        class="small-buttons"
        label="Leave the evening"
        look="quiet"
        :icon="LogOut"
        @click="switchOff"
      />
    </div>
  </section>
</template>

<style scoped>
.words {
  font-size: 1.2rem;
  line-height: 1.3;
}
.look {
  align-self: end;
}
.last {
  margin-top: auto;
}
</style>
