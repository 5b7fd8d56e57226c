<script setup lang="ts">
import { Check, KeyRound, UsersRound, WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import { laptopName } from '../../../electron/contract/laptops/views.ts';
import { staffName, type StaffRow } from '../../../electron/contract/staff/views.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import EmptyState from '../controls/EmptyState.vue';
import { JOB_ICONS } from '../laptops/job-words.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';
import EntriesDialog from './EntriesDialog.vue';

const { devices } = defineProps<{ devices: readonly StaffRow[] }>();

const STATES = {
  connected: { icon: Check, words: 'Connected', tone: '' },
  'cut-off': { icon: WifiOff, words: 'Cut off', tone: 'rose-text' },
  ended: { icon: KeyRound, words: 'Key ended', tone: 'quiet' },
} as const;

const atWork = computed(() => devices.filter(({ state }) => state !== 'ended').length);

async function endKey(device: StaffRow): Promise<void> {
  const reply = await useClient().submit({ type: 'end-key', device: device.id });
  if (reply.ok) useNotice().confirm(`${staffName(device)} can do nothing more.`);
  else useNotice().refuse(reply.refusal.message);
}
</script>

<template>
  <section v-if="devices.length > 0" class="form-panel" aria-label="Staff">
    <h2 class="display">At work: {{ atWork }}</h2>
    <div class="scrolls takes-the-rest">
      <!-- A row keeps its place when its key is ended, so that a double tap cannot end the next. -->
      <table class="ruled small-buttons">
        <tbody>
          <tr v-for="device in devices" :key="device.id">
            <th scope="row">
              <div class="flex-row spaced">
                <component :is="JOB_ICONS[device.job]" class="job brass-text keeps-size" />
                <span class="one-column">
                  <b class="item-title one-line" dir="auto">{{
                    device.volunteer ?? laptopName(device)
                  }}</b>
                  <small v-if="device.volunteer" class="quiet">{{ laptopName(device) }}</small>
                </span>
              </div>
            </th>
            <td class="state">
              <span class="flex-row spaced" :class="STATES[device.state].tone">
                <component :is="STATES[device.state].icon" />{{ STATES[device.state].words }}
              </span>
            </td>
            <td class="actions">
              <div class="two-columns">
                <BigButton
                  v-if="device.job !== 'screen'"
                  label="What it did"
                  @click="useDialogs().open(EntriesDialog, { device })"
                />
                <BigButton
                  v-if="device.state !== 'ended'"
                  class="end"
                  label="End its key"
                  @click="endKey(device)"
                />
              </div>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
  <EmptyState v-else class="panel" :icon="UsersRound" heading="No staff yet">
    A volunteer’s phone or a tablet can work the door or be the cashier, and a television can show
    the leaderboard. Pick a job, and let them scan the code. They install nothing.
  </EmptyState>
</template>

<style scoped>
.ruled {
  --button-height: 2.6rem;
  --button-text: 1.1rem;

  table-layout: fixed;
}
.ruled :is(th, td) {
  height: 3.8rem;
  padding: 0 0.4rem;
}
.job {
  width: 1.6rem;
}
b {
  text-align: left;
}
small {
  font-size: 1rem;
  font-weight: 500;
}
.state {
  width: 8.5rem;
}
.actions {
  width: 15.5rem;
}
.end {
  grid-column: 2;
}
</style>
