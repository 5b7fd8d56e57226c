<script setup lang="ts">
import { Check, QrCode, StickyNote, Undo2, UserPlus, Users } from '@lucide/vue';
import { computed, reactive, ref } from 'vue';
import type { BriefGuest } from '../../../electron/contract/guests/standings.ts';
import { teamKey, teamNumberOf, teamWords } from '../../../electron/contract/guests/team-words.ts';
import FitText from '../../ui/FitText.vue';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import CodeDialog from '../phones/CodeDialog.vue';
import { useDialogs } from '../stores/dialogs.ts';
import NameField from './NameField.vue';

const { guest, checkIn, nameGuest, addGuest } = defineProps<{
  guest: string;
  /** A guest who came in before, and has been looked up again, is not new. */
  isNew: boolean;
  checkIn: (guests: string[]) => Promise<boolean>;
  nameGuest: (guest: BriefGuest, name: string) => Promise<boolean>;
  addGuest: (name: string) => Promise<boolean>;
}>();
defineEmits<{ takeBack: [] }>();

const { answer: party, settled } = useAnswer(() => ({ type: 'party', guest }));
const arrived = computed(() => party.value?.find(({ id }) => id === guest));
const others = computed(() => party.value?.filter(({ id }) => id !== guest) ?? []);
const toCome = computed(() => others.value.filter(({ here }) => !here));
/** The names that have been typed for each "+1" are kept by the guest's id. */
const names = reactive<Record<string, string>>({});
const plusOneName = ref<string>();

/** A name that has been typed is kept, whichever way its guest is let in. */
async function letIn(guests: readonly BriefGuest[]): Promise<void> {
  const named = guests.filter(({ id, unnamed }) => unnamed && names[id]?.trim());
  for (const each of named) if (!(await nameGuest(each, names[each.id] ?? ''))) return;
  await checkIn(guests.flatMap((each) => (each.here || named.includes(each) ? [] : each.id)));
}

async function checkInTheRest(): Promise<void> {
  await settled();
  await letIn(others.value);
}
defineExpose({ checkInTheRest });

async function add(): Promise<void> {
  if (await addGuest(plusOneName.value ?? '')) plusOneName.value = undefined;
}
</script>

<template>
  <div
    v-if="arrived"
    class="card one-column"
    :class="{ alone: others.length === 0 && plusOneName === undefined }"
  >
    <div class="who one-column spaced" role="status">
      <p class="state centred-row heading"><Check />{{ isNew ? 'Checked in' : 'Here already' }}</p>
      <h2 dir="auto"><FitText :text="arrived.name" :floor="0.5" /></h2>
      <dl>
        <div class="number grid-row">
          <dt>Guest</dt>
          <dd>{{ arrived.number }}</dd>
        </div>
        <div v-if="arrived.team" class="grid-row">
          <dt>
            {{ teamNumberOf(arrived.team) && !/^team/i.test(arrived.team) ? 'Table' : 'Team' }}
          </dt>
          <dd><FitText :text="teamNumberOf(arrived.team) ?? arrived.team" :floor="0.3" /></dd>
        </div>
      </dl>
      <p v-if="arrived.doorNote" class="door-note centred-row" dir="auto">
        <StickyNote />{{ arrived.doorNote }}
      </p>
    </div>
    <ul aria-label="Their party">
      <li v-if="arrived.unnamed" class="grid-row spaced">
        <NameField v-model="names[guest]" label="Their name" @enter="letIn([arrived])" />
      </li>
      <li v-for="other in others" :key="other.id" class="grid-row spaced" :aria-label="other.name">
        <span class="quiet">{{ other.number }}</span>
        <NameField
          v-if="other.unnamed"
          v-model="names[other.id]"
          :label="`Name of ${other.name}`"
          @enter="letIn([other])"
        />
        <b v-else class="one-line item-title">
          {{ other.name }}
          <small v-if="teamKey(other.team) !== teamKey(arrived.team)">{{
            teamWords(other.team)
          }}</small>
          <small v-if="other.doorNote" class="noted" :title="other.doorNote">{{
            other.doorNote
          }}</small>
        </b>
        <span v-if="other.here" class="here centred-row heading"><Check />Here</span>
        <BigButton v-else label="Check in" @click="letIn([other])" />
      </li>
      <li v-if="plusOneName !== undefined" class="grid-row spaced">
        <NameField v-model="plusOneName" label="Name of their guest" focused @enter="add" />
      </li>
    </ul>
    <footer>
      <BigButton
        :label="isNew ? 'Take back' : 'Not here'"
        :icon="Undo2"
        @click="$emit('takeBack')"
      />
      <BigButton label="Add a +1" :icon="UserPlus" @click="plusOneName ??= ''" />
      <BigButton
        v-if="useClient().evening?.phones"
        label="Their phone"
        :icon="QrCode"
        @click="useDialogs().open(CodeDialog, { guest: arrived })"
      />
      <BigButton
        v-if="toCome.length > 0"
        look="brass"
        :icon="Users"
        :label="
          toCome.length > 1 ? `Check in the other ${toCome.length}` : 'Check in the other one'
        "
        note="or press Enter again"
        @click="checkInTheRest"
      />
    </footer>
  </div>
</template>

<style scoped>
.card {
  --figure: 5.2rem;

  grid-template-rows: minmax(min-content, 1fr) minmax(0, auto) auto;
  gap: 0.8rem;
  height: 100%;
  padding: 1rem 1.2rem 1.2rem;
}
.alone {
  --figure: 8.5rem;
}
.who {
  align-content: center;
  text-align: center;
}
.state,
.here {
  gap: 0.4rem;
}
.state {
  font-size: 1.4rem;
}

svg {
  width: 1.1em;
}
h2 {
  font-size: 3.6rem;
}
dl {
  display: flex;
  justify-content: center;
  gap: 1rem;
}
dl div {
  grid-template: auto 1fr / minmax(0, 1fr);
  min-width: 12rem;
  max-width: 24rem;
  padding: 0.6rem 1.6rem 0.3rem;
  border-radius: 0.75rem;
  background: var(--ivory);
  color: var(--ink);
}
dl .number {
  flex: none;
  background: var(--brass-plate);
}
dt {
  font-family: var(--display);
  font-size: 1.25rem;
}
dd {
  font-size: var(--figure);
  font-weight: 700;
}
.door-note {
  justify-self: center;
  gap: 0.6rem;
  padding: 0.5rem 1.1rem;
  border: 1px solid var(--brass-line);
  border-radius: 0.55rem;
  background: rgb(0 0 0 / 30%);
  font-size: 1.4rem;
  overflow-wrap: anywhere;
}

.noted {
  margin-left: 0.4rem;
}
ul {
  display: grid;
  gap: 0.3rem;
  overflow-y: auto;
}
li {
  --button-height: 2.7rem;
  --button-text: 1.1rem;
  --field-height: 2.7rem;
  --field-text: 1.25rem;

  grid-template-columns: minmax(2rem, auto) minmax(0, 1fr) 7rem;
  min-height: 3.3rem;
  padding: 0 0.3rem 0 0.8rem;
  border-radius: 0.55rem;
  background: rgb(0 0 0 / 30%);
  font-size: 1.15rem;
}
li > :only-child {
  grid-column: 2;
}
footer {
  display: grid;
  grid-template-columns: 11rem 11rem minmax(0, 1fr);
  gap: 0.6rem;
}
</style>
