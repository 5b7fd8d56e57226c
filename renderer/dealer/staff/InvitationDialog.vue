<script setup lang="ts">
import { RefreshCw } from '@lucide/vue';
import { computed, watch } from 'vue';
import { inFours } from '../../../electron/contract/crowd/codes.ts';
import { JOB_NAMES } from '../../../electron/contract/laptops/views.ts';
import { staffAddress, staffName, type StaffJob } from '../../../electron/contract/staff/views.ts';
import { clockWords } from '../../ui/closing.ts';
import QrCode from '../../ui/QrCode.vue';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { useSubmission } from '../controls/submission.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import AdapterChoice from '../laptops/AdapterChoice.vue';
import ReachLine from '../phones/ReachLine.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useNotice } from '../stores/notice.ts';

const { job, known } = defineProps<{
  job: StaffJob;
  /** The devices that had joined before this code was shown. */
  known: readonly string[];
}>();

const client = useClient();
const dialogs = useDialogs();
const { refusal, submit } = useSubmission();
const { answer: page } = useAnswer(() => ({ type: 'staff' }));
const addressToType = computed(
  () => page.value?.address && staffAddress(page.value.address).replace('http://', ''),
);

watch(
  () => page.value?.devices.find(({ id }) => !known.includes(id)),
  (joined) => {
    if (!joined) return;
    dialogs.close();
    useNotice().confirm(`${staffName(joined)} has joined.`);
  },
);

/** A code that somebody has photographed must not outlast its showing. */
function withdraw(): void {
  dialogs.close();
  if (page.value?.invitation !== null) void client.sendQuietly({ type: 'invite-staff', job: null });
}
</script>

<template>
  <DialogFrame
    :refusal
    :title="`Add a ${JOB_NAMES[job].toLowerCase()}${job === 'door' ? ' volunteer' : ''}`"
    detail="The code is good for one device. Let nobody else see it."
    :width="60"
    :close="withdraw"
  >
    <div class="invitation">
      <div class="code centred inset">
        <QrCode
          v-if="page?.address && page.invitation"
          :text="staffAddress(page.address, page.invitation.code)"
        />
        <BigButton
          v-else-if="page && !page.invitation"
          look="brass"
          label="Show a new code"
          note="That one has run out"
          :icon="RefreshCw"
          @click="submit({ type: 'invite-staff', job })"
        />
      </div>
      <div v-if="page" class="flex-column spaced">
        <dl class="one-column spaced">
          <div v-if="page.wifi">
            <dt class="quiet">Join the Wi-Fi</dt>
            <dd class="two-lines">
              <b>{{ page.wifi.network }}</b>
              <template v-if="page.wifi.password">
                <span class="quiet"> with the password </span><b>{{ page.wifi.password }}</b>
              </template>
            </dd>
          </div>
          <div v-if="addressToType">
            <dt class="quiet">Scan the picture, or open this address in a browser</dt>
            <dd>
              <output class="address" aria-label="Staff’s address">{{ addressToType }}</output>
            </dd>
          </div>
          <div v-if="addressToType && page.invitation">
            <dt class="quiet">and type this code</dt>
            <dd class="spread-row">
              <output class="letters brass-text" aria-label="Code">{{
                inFours(page.invitation.code)
              }}</output>
              <span class="quiet" role="timer"
                >{{ clockWords(page.invitation.secondsLeft) }} left</span
              >
            </dd>
          </div>
        </dl>
        <div class="one-column spaced at-foot">
          <ReachLine v-if="page.reach !== 'reached'" :reach="page.reach" />
          <AdapterChoice />
        </div>
      </div>
    </div>
  </DialogFrame>
</template>

<style scoped>
.invitation {
  display: grid;
  grid-template-columns: 25rem minmax(0, 1fr);
  gap: 1.6rem;
}
.code {
  height: 25rem;
  overflow: hidden;
}
.code > svg {
  width: 25rem;
}
dt {
  font-size: 1.15rem;
}
dd {
  font-size: 1.35rem;
}
output {
  font-weight: 700;
}
.address {
  font-size: 2.2rem;
}
.letters {
  font-size: 3.8rem;
  letter-spacing: 0.06em;
  line-height: 1.1;
}
</style>
