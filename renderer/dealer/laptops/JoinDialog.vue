<script setup lang="ts">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { ref, useTemplateRef, watch } from 'vue';
import { JOB_NAMES, JOBS, type Job } from '../../../electron/contract/laptops/views.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import { useDialogSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { JOB_ICONS, JOB_WORDS } from './job-words.ts';

const [address, code, job] = [ref(''), ref(''), ref<Job>('table')];
const { answer: nearby } = useAnswer(() => ({ type: 'evenings-nearby' }));
const { refusal, sending, submit } = useDialogSubmission();
const codeField = useTemplateRef('codeField');

function pick(found: string): void {
  address.value = found;
  codeField.value?.querySelector('input')?.focus();
}
watch(
  nearby,
  (found) => !address.value && found?.length === 1 && found[0] && pick(found[0].address),
);
</script>

<template>
  <DialogFrame
    :refusal
    title="Join an evening"
    detail="Be on the same Wi-Fi as the hub, and switch on More laptops there, under More, Settings, The room."
    :width="58"
  >
    <form
      class="roomy-form two-columns"
      @submit.prevent="submit({ type: 'join-evening', address, code, job })"
    >
      <div class="found picker across inset">
        <ul v-if="nearby?.length" aria-label="Evenings nearby">
          <li v-for="evening in nearby" :key="evening.address">
            <button
              type="button"
              :aria-current="evening.address === address"
              @click="pick(evening.address)"
            >
              <b class="one-line">{{ evening.title }}</b>
              <span>{{ evening.address }}</span>
            </button>
          </li>
        </ul>
        <p v-else class="quiet" role="status">
          Looking for evenings nearby. You can also type the hub’s address.
        </p>
      </div>
      <TextField
        v-model="address"
        label="The hub’s address"
        placeholder="Such as 192.168.8.10"
        data-first
      />
      <div ref="codeField">
        <TextField
          v-model="code"
          label="The code on its screen"
          placeholder="Eight digits"
          inputmode="numeric"
        />
      </div>
      <RadioGroupRoot
        v-model="job"
        class="jobs equal-columns across"
        aria-label="This laptop’s job"
      >
        <RadioGroupItem
          v-for="each in JOBS"
          :key="each"
          class="one-column"
          :value="each"
          :aria-label="JOB_NAMES[each]"
        >
          <component :is="JOB_ICONS[each]" />
          <b class="item-title">{{ JOB_NAMES[each] }}</b>
          <span>{{ JOB_WORDS[each] }}</span>
        </RadioGroupItem>
      </RadioGroupRoot>
      <BigButton class="across" type="submit" look="brass" label="Join" :barred="sending" />
    </form>
  </DialogFrame>
</template>

<style scoped>
.found {
  justify-content: center;
  height: 5.6rem;
}
.found p {
  font-size: 1.15rem;
  text-align: center;
}
.jobs :deep(button) {
  place-content: start center;
  justify-items: center;
  gap: 0.1rem;
  padding: 0.6rem 0.5rem;
  border: 1px solid var(--brass-faint);
  border-radius: 0.6rem;
  line-height: 1.15;
}
.jobs svg {
  width: 2rem;
  stroke-width: 1.5;
}
.jobs :deep([aria-checked='true']) {
  background: var(--ivory);
  color: var(--ink);
}
</style>
