<script setup lang="ts">
import { Printer } from '@lucide/vue';
import { JOB_NAMES } from '../../../electron/contract/laptops/views.ts';
import {
  STAFF_JOBS,
  type StaffJob,
  type StaffPage,
} from '../../../electron/contract/staff/views.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';
import AdapterChoice from '../laptops/AdapterChoice.vue';
import { JOB_ICONS, JOB_WORDS } from '../laptops/job-words.ts';
import WiFiFields from '../phones/WiFiFields.vue';
import { useDialogs } from '../stores/dialogs.ts';
import InvitationDialog from './InvitationDialog.vue';

const { page } = defineProps<{ page: StaffPage }>();

const client = useClient();
const { refusal, submit } = useSubmission();

async function invite(job: StaffJob): Promise<void> {
  const before = await client.ask({ type: 'staff' });
  const known = (before.ok ? before.value : page).devices.map(({ id }) => id);
  if (await submit({ type: 'invite-staff', job }))
    useDialogs().open(InvitationDialog, { job, known });
}
</script>

<template>
  <section class="form-panel" aria-label="Give a device a job">
    <h2 class="display">Give a device a job</h2>
    <div class="jobs two-columns takes-the-rest">
      <BigButton v-for="job in STAFF_JOBS" :key="job" @click="invite(job)">
        <span class="job centred">
          <component :is="JOB_ICONS[job]" class="large-icon" />
          <b>{{ `${JOB_NAMES[job]} ` }}</b>
          <small class="quiet">{{ JOB_WORDS[job] }}</small>
        </span>
      </BigButton>
    </div>
    <RefusalLine v-if="refusal" :message="refusal" />
    <WiFiFields v-if="!client.view?.rehearsal" :wifi="page.wifi" />
    <AdapterChoice />
    <BigButton
      v-if="client.evening?.phones"
      class="small-buttons keeps-size"
      label="Print the sheet for the dinner tables"
      :icon="Printer"
      @click="client.print('table-sheet')"
    />
  </section>
</template>

<style scoped>
.jobs {
  --button-height: auto;
  --button-dark: var(--felt);

  grid-auto-rows: minmax(0, 1fr);
}
.job {
  gap: 0.1rem;
}
.large-icon {
  width: 2.6rem;
}
b {
  font-size: 1.7rem;
  font-weight: 600;
}
small {
  font-size: 1.05rem;
  line-height: 1.2;
  text-wrap: balance;
}
</style>
