<script setup lang="ts">
import { Clapperboard, FolderOpen, GraduationCap, Network } from '@lucide/vue';
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { computed, onMounted, ref, shallowRef, useTemplateRef } from 'vue';
import type { PastEvening } from '../../../electron/contract/dealer-view.ts';
import { EVENING_FILE_ENDING } from '../../../electron/contract/laptops/files.ts';
import type { Settings } from '../../../electron/contract/settings.ts';
import { doubleWords, oddsWords } from '../../../electron/contract/table/rule-words.ts';
import type { Preset, Rules } from '../../../electron/contract/table/rules.ts';
import BrandMark from '../../ui/BrandMark.vue';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import FileDrop from '../controls/FileDrop.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';
import OpenFileDialog from '../files/OpenFileDialog.vue';
import JoinDialog from '../laptops/JoinDialog.vue';
import { draftOf, PRESET_NAMES, settingsFrom, usePreset } from '../settings/draft.ts';
import EveningFields from '../settings/EveningFields.vue';
import { useDialogs } from '../stores/dialogs.ts';
import PastEvenings from './PastEvenings.vue';

const { presets, defaults, past } = defineProps<{
  presets: Readonly<Record<Preset, Rules>>;
  defaults: Settings;
  past: readonly PastEvening[];
}>();

const client = useClient();
const isReturning = computed(
  () => past.length + (client.view?.status.erasuresOwed.length ?? 0) > 0,
);
const draft = ref(draftOf(defaults));
const copiedEvening = shallowRef<PastEvening>();
const preset = usePreset(draft, () => presets);
const { refusal, submit } = useSubmission();
const form = useTemplateRef('form');
onMounted(() => form.value?.querySelector('input')?.focus());

function summariseRules({ blackjackPays, holeCard, doubleOn }: Rules): string {
  const dealer = holeCard === 'none' ? 'No hole card' : 'The dealer peeks';

  return `Blackjack pays ${oddsWords(blackjackPays)}. ${dealer}. Double on ${doubleWords(doubleOn)}.`;
}

function start(): void {
  const stillThere = past.find(({ id }) => id === copiedEvening.value?.id)?.id;
  void submit({ type: 'start-session', settings: settingsFrom(draft.value), like: stillThere });
}

function startLike(evening: PastEvening): void {
  [copiedEvening.value, draft.value] = [evening, draftOf(evening.settings)];
  form.value?.querySelector('input')?.focus();
}

function openFile([file]: File[]): void {
  if (file) useDialogs().open(OpenFileDialog, { file });
}
</script>

<template>
  <main class="lobby grid-row">
    <div class="side flex-column spaced" :class="{ returning: isReturning }">
      <BrandMark class="keeps-size" />
      <PastEvenings v-if="isReturning" :past @again="startLike" />
      <template v-else>
        <p class="display greeting">Good evening</p>
        <p class="pitch">
          Name the night and open the table.<br />You deal here; the room watches on the projector.
        </p>
      </template>
      <div class="others two-columns small-buttons">
        <BigButton
          label="Practice table"
          :icon="GraduationCap"
          @click="client.send({ type: 'start-practice' })"
        />
        <BigButton
          label="Show me an evening"
          :icon="Clapperboard"
          @click="client.send({ type: 'rehearse', phones: false })"
        />
        <BigButton
          label="Join an evening"
          :icon="Network"
          @click="useDialogs().open(JoinDialog, {})"
        />
        <FileDrop
          :accept="`.${EVENING_FILE_ENDING}`"
          label="Open an evening’s file"
          @files="openFile"
        >
          <FolderOpen /><b>Open a file</b>
        </FileDrop>
      </div>
    </div>
    <form ref="form" class="panel" @submit.prevent="start">
      <h2 class="display">A new evening</h2>
      <EveningFields v-model="draft" />
      <RadioGroupRoot v-model="preset" class="presets two-columns" aria-label="The game">
        <RadioGroupItem
          v-for="[name, words] in PRESET_NAMES"
          :key="name"
          :value="name"
          :aria-label="words"
        >
          <b class="flex-row spaced">{{ words }}</b>
          {{ summariseRules(presets[name]) }}
        </RadioGroupItem>
      </RadioGroupRoot>
      <RefusalLine v-if="refusal" :message="refusal" />
      <p v-else-if="copiedEvening" class="later one-line">
        With the rules, felt, chips and prizes of {{ copiedEvening.title }}.
      </p>
      <p v-else class="quiet later">
        You can change all of this, and every house rule, between rounds.
      </p>
      <BigButton type="submit" look="brass" label="Open the table" />
    </form>
  </main>
</template>

<style scoped>
.lobby {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 36rem;
  gap: 2.5rem;
  padding: 1.5rem 2.5rem;
  background: radial-gradient(
    ellipse 70% 100% at 28% 42%,
    var(--felt-lit),
    var(--felt) 50%,
    var(--deep-felt)
  );
}
.side {
  --card-width: 6.6rem;
  align-items: center;
  max-height: 100%;
}
.returning {
  --card-width: 4.6rem;
}
.greeting {
  font-size: 3.4rem;
}
.pitch {
  font-size: 1.45rem;
  line-height: 1.4;
  text-align: center;
}
form {
  --button-text: 1.6rem;
  display: grid;
  gap: 1rem;
  padding: 1.5rem 1.8rem 1.8rem;
  box-shadow: 0 1rem 2.5rem rgb(0 0 0 / 35%);
}
h2 {
  font-size: 1.9rem;
}
.presets {
  gap: 0.8rem;
}
.presets :deep(button) {
  display: grid;
  align-content: start;
  gap: 0.25rem;
  padding: 0.8rem 0.9rem;
  border: 1px solid var(--brass-faint);
  border-radius: 0.6rem;
  color: var(--mist);
  line-height: 1.25;
  text-align: left;
}
.presets b {
  color: var(--ivory);
  font-size: 1.3rem;
}
.presets b::before {
  content: '';
  width: 1.1rem;
  height: 1.1rem;
  border: 0.125rem solid var(--brass);
  border-radius: 50%;
}
.presets :deep([aria-checked='true']) {
  border-color: var(--brass);
  background: var(--felt);
  color: var(--ivory);
}
.presets [aria-checked='true'] b::before {
  background: var(--brass);
  box-shadow: inset 0 0 0 0.15rem var(--felt);
}
.later {
  font-size: 1.05rem;
  line-height: 2.4rem;
}

.others {
  flex: none;
  width: 28rem;
  margin-top: 0.8rem;
}

.others .drop {
  grid-auto-flow: column;
  align-items: center;
  gap: 0.6rem;
  font-size: var(--button-text);
}

.others .drop svg {
  width: 1.3rem;
  stroke-width: 2;
}
</style>
