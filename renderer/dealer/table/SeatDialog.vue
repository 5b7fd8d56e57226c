<script setup lang="ts">
import { Search, UserPlus } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { Press } from '../../../electron/contract/commands.ts';
import type { FeltView } from '../../../electron/contract/felt-view.ts';
import { counted } from '../../../electron/contract/figures.ts';
import { useSubmission } from '../controls/submission.ts';
import TextField from '../controls/TextField.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useAnswer } from '../controls/answer.ts';
import { whereabouts } from '../guests/whereabouts.ts';
import { useDialogs } from '../stores/dialogs.ts';

interface Option {
  /** `null` for a guest who is not on the list yet. */
  readonly number: number | null;
  readonly name: string;
  readonly detail: string;
  readonly press: Press;
}

const { box, felt } = defineProps<{ box: number; felt: FeltView }>();
const typed = ref('');
const { answer: found, settled } = useAnswer(() => ({
  type: 'guests',
  text: typed.value,
  limit: 4,
}));
const { refusal, submit } = useSubmission(useDialogs().close);

const name = computed(() => typed.value.trim());
const isNumber = computed(() => /^#?\d+$/.test(name.value));

const options = computed((): Option[] => {
  if (!name.value) return [];
  const known = (found.value?.guests ?? []).map((guest): Option => ({
    number: guest.number,
    name: guest.name,
    detail: [whereabouts(felt, guest.id), counted(guest.finalChips, 'chip')]
      .filter(Boolean)
      .join(' · '),
    press: { type: 'seat', box, guest: guest.id },
  }));
  if (isNumber.value) return known;
  const press: Press = { type: 'seat-walk-in', box, name: name.value };
  return [...known, { number: null, name: name.value, detail: 'New guest', press }];
});

const likeliest = computed(() => (found.value?.likely ? 0 : options.value.length - 1));
const steered = ref<number | null>(null);
const lit = computed(() => steered.value ?? likeliest.value);
watch(typed, () => (steered.value = refusal.value = null));

function steer(by: number): void {
  steered.value = Math.max(0, Math.min(options.value.length - 1, lit.value + by));
}

async function seatLit(): Promise<void> {
  await settled();
  const option = options.value[lit.value];
  if (option) await submit(option.press);
  else
    refusal.value = name.value
      ? `No guest has the number ${name.value}.`
      : 'Type a name or a number first.';
}
</script>

<template>
  <DialogFrame
    :refusal
    :title="`Seat a guest at box ${box}`"
    detail="A new guest’s name, or a few letters or the number of a known one."
  >
    <form
      @submit.prevent="seatLit"
      @keydown.down.prevent="steer(1)"
      @keydown.up.prevent="steer(-1)"
    >
      <TextField
        v-model="typed"
        label="Name or number"
        hide-label
        placeholder="Name or number"
        :icon="Search"
        role="combobox"
        aria-controls="seat-options"
        :aria-expanded="options.length > 0"
        :aria-activedescendant="options.length > 0 ? `seat-option-${lit}` : undefined"
        data-first
      />
    </form>
    <div class="below">
      <ul id="seat-options" role="listbox" aria-label="Guests" @mousedown.prevent>
        <li
          v-for="(option, at) in options"
          :id="`seat-option-${at}`"
          :key="at"
          role="option"
          :aria-selected="at === lit"
          @click="submit(option.press)"
        >
          <span class="number"><UserPlus v-if="option.number === null" />{{ option.number }}</span>
          <b class="one-line">{{ option.name }}</b>
          <span>{{ option.detail }}</span>
        </li>
      </ul>
      <p v-if="options.length === 0" class="hint quiet">Then press <kbd>Enter</kbd></p>
    </div>
  </DialogFrame>
</template>

<style scoped>
form {
  --field-height: 3.6rem;
  --field-text: 1.6rem;
}
/* Of a fixed height, so that the field does not move under the dealer's fingers. */
.below {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  min-height: 18.7rem;
}
li {
  display: grid;
  grid-template-columns: minmax(2.4rem, auto) minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.6rem;
  height: 3.5rem;
  margin-bottom: 0.2rem;
  padding: 0 1rem 0 0.6rem;
  border-radius: 0.55rem;
  background: var(--night-lit);
  font-size: 1.1rem;
  cursor: pointer;
}
[aria-selected='true'] {
  background: var(--brass-plate);
  color: var(--ink);
  font-weight: 600;
}
b {
  font-size: 1.45rem;
  font-weight: 600;
}
.number {
  display: grid;
  place-items: center;
  font-weight: 700;
}
.number svg {
  width: 1.4rem;
  height: 1.4rem;
}
.hint {
  margin: auto;
  font-size: 1.15rem;
}
</style>
