<script setup lang="ts">
import { HardDriveDownload, KeyRound, Usb } from '@lucide/vue';
import type { AppStatus } from '../../../electron/contract/app-status.ts';
import { BACKUP_MINUTES } from '../../../electron/contract/limits.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import CaptionedChoice from '../controls/CaptionedChoice.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { formatDateTime } from '../controls/times.ts';
import { useDialogs } from '../stores/dialogs.ts';
import BackupList from './BackupList.vue';
import NewPinDialog from './NewPinDialog.vue';

defineProps<{ status: AppStatus }>();
const client = useClient();
const dialogs = useDialogs();

const INTERVALS = BACKUP_MINUTES.map(
  (minutes) => [minutes, minutes === 1 ? 'Minute' : `${minutes} minutes`] as const,
);
const GUARDED = { none: 'None', 'top-ups': 'Top-ups', all: 'All' };
</script>

<template>
  <main class="safety screen small-buttons">
    <section class="form-panel" aria-label="Backups">
      <h2 class="display">Backups</h2>
      <p class="quiet">
        Every press is saved as it is made. Backups are for when the disk itself lets you down.
      </p>
      <CaptionedChoice
        label="Back up every"
        caption="During play, back up every"
        :choices="INTERVALS"
        :model-value="status.backups.minutes"
        @update:model-value="client.send({ type: 'set-backup-minutes', minutes: $event })"
      />
      <div>
        <p class="caption">A second folder, such as a USB stick</p>
        <template v-if="status.backups.secondFolder">
          <p class="path two-lines" :title="status.backups.secondFolder">
            {{ status.backups.secondFolder }}
          </p>
          <div class="two-columns">
            <BigButton label="Change it" @click="client.send({ type: 'choose-second-folder' })" />
            <BigButton
              label="Stop using it"
              @click="client.send({ type: 'forget-second-folder' })"
            />
          </div>
        </template>
        <BigButton
          v-else
          class="wide"
          label="Choose a folder"
          :icon="Usb"
          @click="client.send({ type: 'choose-second-folder' })"
        />
      </div>
      <RefusalLine class="warning" :message="status.backups.warning" />
      <BigButton
        class="last"
        look="brass"
        label="Back up now"
        :icon="HardDriveDownload"
        :note="
          status.backups.lastAt === null ? null : `Last: ${formatDateTime(status.backups.lastAt)}`
        "
        @click="client.send({ type: 'back-up-now' })"
      />
    </section>

    <BackupList />

    <section class="form-panel" aria-label="Host’s PIN">
      <h2 class="display">Host’s PIN</h2>
      <p :class="{ quiet: !status.pin.set }">
        {{
          status.pin.set
            ? 'A PIN is set. Without it,'
            : 'Handing over to a volunteer? Set a PIN, and'
        }}
        a dealer may only:
      </p>
      <ul aria-label="What a dealer may do">
        <li>seat guests, take bets and deal</li>
        <li>undo or void, until prizes are given</li>
        <li v-if="!status.pin.guardsChips">
          add guests{{ status.pin.guardsTopUps || !status.pin.set ? '' : ', top up' }} and be
          cashier
        </li>
        <li>switch the projector’s scene</li>
        <li>practise, and export</li>
      </ul>
      <template v-if="status.pin.set">
        <CaptionedChoice
          label="Chips that need the PIN"
          :choices="GUARDED"
          :model-value="
            status.pin.guardsChips ? 'all' : status.pin.guardsTopUps ? 'top-ups' : 'none'
          "
          @update:model-value="
            client.send({
              type: 'guard-chips',
              guarded: $event === 'all',
              trustsTopUps: $event === 'none',
            })
          "
        />
        <div class="two-columns">
          <BigButton label="Change the PIN" @click="dialogs.open(NewPinDialog, {})" />
          <BigButton label="Remove it" @click="client.send({ type: 'remove-pin' })" />
        </div>
        <p class="quiet at-foot">Forgotten it? The manual says what to do.</p>
      </template>
      <BigButton
        v-else
        label="Set a PIN"
        :icon="KeyRound"
        @click="dialogs.open(NewPinDialog, {})"
      />
    </section>
  </main>
</template>

<style scoped>
.safety {
  grid-template-columns: 22rem minmax(0, 1fr) 22rem;
}
.form-panel {
  font-size: 1.05rem;
}
p {
  line-height: 1.3;
}
.path {
  margin-bottom: 0.4rem;
}
.wide {
  width: 100%;
}
.safety .warning {
  font-size: 1rem;
  line-height: 1.2;
}
.last {
  --button-height: 3.8rem;
  --button-text: 1.3rem;
  flex: none;
  margin-top: auto;
}

ul {
  padding-left: 1.2rem;
  list-style: disc;
}

li::marker {
  color: var(--brass);
}
</style>
