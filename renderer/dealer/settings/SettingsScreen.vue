<script setup lang="ts">
import { DoorClosed, GraduationCap, Laptop, Stethoscope } from '@lucide/vue';
import { computed, onBeforeUnmount, ref, shallowRef, watchEffect } from 'vue';
import type { EveningView } from '../../../electron/contract/dealer-view.ts';
import { isOnlyTheLanguage, LANGUAGE_NAMES } from '../../../electron/contract/languages.ts';
import type { Preset, Rules } from '../../../electron/contract/table/rules.ts';
import BigButton from '../controls/BigButton.vue';
import { pickChanges } from '../controls/changed-fields.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import PickList from '../controls/PickList.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';
import TablesDialog from '../files/TablesDialog.vue';
import { offerCheck } from '../laptop-check/start.ts';
import { startPractice } from '../practice/start.ts';
import { useSteps } from '../running-order/steps.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { usePage, useScreen } from '../stores/screen.ts';
import { draftOf, PRESET_NAMES, settingsFrom, usePreset } from './draft.ts';
import EveningFields from './EveningFields.vue';
import HouseEdgeLine from './HouseEdgeLine.vue';
import HouseRules from './HouseRules.vue';
import RoomSwitches from './RoomSwitches.vue';
import RouletteSettings from './RouletteSettings.vue';
import UnsavedDialog from './UnsavedDialog.vue';
import WaysToPlay from './WaysToPlay.vue';

const { evening, presets } = defineProps<{
  evening: EveningView;
  presets: Readonly<Record<Preset, Rules>>;
}>();
const dialogs = useDialogs();
const screen = useScreen();
const steps = useSteps();

const PAGES = { ways: 'Ways to play', rules: 'House rules', room: 'The room' };
const WITH_ROULETTE = { ...PAGES, roulette: 'Roulette' };
const page = usePage(WITH_ROULETTE, 'ways');
const draft = ref(draftOf(evening.settings));
/** Changes are measured from these settings, as the evening's may since have changed elsewhere. */
const original = shallowRef(evening.settings);
const { refusal, submit } = useSubmission(discard);
const changes = computed(() => {
  const { rules, ...rest } = pickChanges(original.value, settingsFrom(draft.value));
  return { ...rest, ...(rules && { rules: pickChanges(original.value.rules, rules) }) };
});
const pages = computed(() => Object.entries(draft.value.roulette ? WITH_ROULETTE : PAGES));
watchEffect(() => page.value === 'roulette' && !draft.value.roulette && (page.value = 'ways'));
const hasChanges = computed(() => Object.keys(changes.value).length > 0);
const midRound = computed(() =>
  evening.controls?.boxes.some(({ inPlay }) => inPlay) ? 'After this round' : false,
);
const stateWords = computed(() => {
  if (!hasChanges.value) return 'The table is playing by these settings.';
  return isOnlyTheLanguage(changes.value)
    ? 'The room’s language changes as soon as you save. Your own screens stay English.'
    : 'These changes are not saved yet. They apply from the next deal.';
});
const preset = usePreset(draft, () => presets);

function discard(): void {
  [draft.value, original.value] = [draftOf(evening.settings), evening.settings];
  refusal.value = null;
}

const save = (): Promise<boolean> => submit({ type: 'change-settings', settings: changes.value });

screen.beforeLeaving = (leave) =>
  hasChanges.value ? dialogs.open(UnsavedDialog, { save, leave }) : leave();
onBeforeUnmount(() => (screen.beforeLeaving = null));
</script>

<template>
  <main>
    <form class="settings screen" @submit.prevent="save">
      <section class="form-panel spaced evening">
        <h2 class="display">The evening</h2>
        <EveningFields v-model="draft" />
        <p class="quiet">A change to the starting chips applies to guests who arrive afterwards.</p>
        <BigButton
          class="at-foot"
          label="Other tables"
          note="And a spare laptop"
          :icon="Laptop"
          @click="dialogs.open(TablesDialog, { evening })"
        />
        <BigButton
          label="Close the evening"
          :icon="DoorClosed"
          :barred="midRound"
          @click="steps.close()"
        />
      </section>
      <section class="form-panel spaced">
        <header class="flex-row spaced">
          <ChoiceRow
            v-model="page"
            class="pages"
            :class="{ four: draft.roulette }"
            label="Settings"
            :choices="pages"
          />
          <template v-if="page === 'rules'"
            ><span class="quiet">{{ preset ? 'Preset' : 'Your own rules. Back to' }}</span>
            <ChoiceRow v-model="preset" class="presets" label="Preset" :choices="PRESET_NAMES"
          /></template>
          <PickList
            v-else-if="page === 'room'"
            v-model="draft.language"
            class="language"
            label="The room’s language"
            :choices="LANGUAGE_NAMES"
          />
          <BigButton
            v-else-if="page === 'roulette'"
            class="small-buttons"
            label="Practise roulette"
            :icon="GraduationCap"
            @click="startPractice('roulette')"
          />
          <BigButton
            v-else
            class="small-buttons check"
            label="Check this laptop"
            :icon="Stethoscope"
            @click="offerCheck"
          />
        </header>
        <WaysToPlay v-if="page === 'ways'" v-model="draft" />
        <RoomSwitches v-else-if="page === 'room'" v-model="draft" :evening />
        <RouletteSettings v-else-if="page === 'roulette'" v-model="draft" />
        <HouseRules v-else v-model:rules="draft.rules" v-model:cut-card="draft.cutCard" />
      </section>
      <footer class="flex-row spaced">
        <RefusalLine v-if="refusal" :message="refusal" />
        <div v-else class="state">
          <HouseEdgeLine v-if="page !== 'roulette'" :rules="draft.rules" />
          <p class="quiet" role="status">{{ stateWords }}</p>
        </div>
        <BigButton label="Discard changes" :barred="!hasChanges" @click="discard" />
        <BigButton
          class="save"
          type="submit"
          look="brass"
          label="Save"
          :barred="(!isOnlyTheLanguage(changes) && midRound) || !hasChanges"
        />
      </footer>
    </form>
  </main>
</template>

<style scoped>
.settings {
  grid-template: minmax(0, 1fr) auto / 19rem minmax(0, 1fr);
  height: 100%;
}
h2 {
  margin-bottom: 0;
}
.evening p {
  line-height: 1.3;
}
.pages,
footer > :first-child {
  margin-right: auto;
}
.pages {
  width: 23rem;
}
.pages.four {
  flex: none;
  width: 29rem;
}
.check {
  --button-height: 2.8rem;
}
.presets {
  width: 17.7rem;
}
header > .language {
  grid-template-columns: auto 10rem;
}
footer {
  --button-height: 3.6rem;
  grid-column: 1 / -1;
  font-size: 1.15rem;
}
.state {
  display: grid;
  gap: 0.2rem;
  font-size: 1.05rem;
  padding-left: 1.2rem;
}
footer button {
  flex: none;
}
.save {
  width: 14rem;
}
</style>
