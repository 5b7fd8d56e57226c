<script setup lang="ts">
import { Search, UserPlus } from '@lucide/vue';
import pLimit from 'p-limit';
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui';
import { computed, onMounted, ref, useId, useTemplateRef, watch } from 'vue';
import { counted, figure } from '../../../electron/contract/figures.ts';
import type { FoundGuests, Standing } from '../../../electron/contract/guests/standings.ts';
import { teamWords } from '../../../electron/contract/guests/team-words.ts';
import type { QuestionOf } from '../../../electron/contract/requests.ts';
import { useClient } from '../client.ts';
import { useAnswer } from '../controls/answer.ts';
import TextField from '../controls/TextField.vue';
import { seatWords } from './seat-words.ts';

/** A taker gives `false` if it was refused, and what was typed then comes back. */
type Taker<What> = (what: What) => Promise<boolean> | boolean;

const {
  take,
  takeNew,
  at,
  rows = 4,
  start = '',
  except,
  onBareEnter,
} = defineProps<{
  take: Taker<Standing>;
  takeNew?: Taker<string>;
  at?: QuestionOf<'guests'>['at'];
  rows?: number;
  start?: string;
  except?: string;
  onBareEnter?: () => void;
}>();
const emit = defineEmits<{ chosen: [] }>();
const refusal = defineModel<string | null>('refusal', { required: true });

const client = useClient();
const listId = useId();
const typed = ref(start);
const questionFor = (text: string): QuestionOf<'guests'> => ({
  type: 'guests',
  text,
  limit: rows,
  at,
  except,
});
const { answer: found } = useAnswer(() => questionFor(typed.value));

const isNumber = (text: string): boolean => /^#?\d+$/.test(text);
const name = computed(() => typed.value.trim());
const guests = computed(() => (name.value && found.value?.guests) || []);
const mayBeNew = computed(
  () => takeNew !== undefined && name.value !== '' && !isNumber(name.value),
);
const hasNamesake = computed(() =>
  guests.value.some((guest) => guest.name.toLowerCase() === name.value.toLowerCase()),
);

function statusWords({
  id,
  presence,
  finalChips,
  elsewhere,
}: FoundGuests['guests'][number]): string {
  if (at === 'door') return presence === 'expected' ? '' : 'Here';
  return (
    (client.evening && seatWords(client.evening.felt, id)) ||
    elsewhere ||
    counted(finalChips, 'chip')
  );
}

const listbox = useTemplateRef('listbox');
const highlighted = ref(0);
/** Once the arrow keys have been used, the highlighted row is the typist's own choice. */
let usedArrows = false;

function highlightLikeliest(): void {
  if (!listbox.value) return;
  const place = { first: 0, new: guests.value.length, ask: -1 }[found.value?.enter ?? 'ask'];
  if (!usedArrows) listbox.value.highlightedElement = null;
  listbox.value.highlightItem(usedArrows ? highlighted.value : place);
}
watch(found, highlightLikeliest, { flush: 'post' });

function explainNoMatch(text: string, { enter, matching }: FoundGuests): string {
  if (enter !== 'ask')
    return `No guest ${isNumber(text) ? 'has the number' : 'is called'} ${text}.`;
  return `${matching > 1 ? 'Which one?' : 'Is this who you mean?'} Press ↓ to choose, then Enter.`;
}

/** The guest is asked for afresh: a quick typist's Enter, or a scanner's, comes before the list. */
async function takeLikeliest(text: string): Promise<boolean> {
  const reply = await client.ask(questionFor(text));
  if (!reply.ok) return false;
  const {
    enter,
    guests: [first],
  } = reply.value;
  if (enter === 'first' && first) return take(first);
  if (enter === 'new' && takeNew && !isNumber(text)) return takeNew(text);
  refusal.value = explainNoMatch(text, reply.value);
  focus();
  // A number that stayed in the field would spoil the next one scanned.
  return isNumber(text) && !first;
}

const oneAtATime = pLimit(1);

/** The field is emptied at once, so that the next guest can be typed while this one is stored. */
function choose(place?: number): void {
  const [text, guest] = [name.value, guests.value[place ?? -1]];
  [typed.value, refusal.value, usedArrows] = ['', null, false];
  if (text) emit('chosen');
  void oneAtATime(async () => {
    if (!text)
      return onBareEnter ? onBareEnter() : (refusal.value = 'Type a name or a number first.');
    const taken = place === undefined ? takeLikeliest(text) : guest ? take(guest) : takeNew?.(text);
    if (await taken) return;
    typed.value ||= text;
    focus();
  });
}

function onKey({ key, isComposing }: KeyboardEvent): void {
  if (key === 'Enter' && !isComposing)
    choose(usedArrows && name.value ? highlighted.value : undefined);
  else if (key === 'ArrowDown' || key === 'ArrowUp') usedArrows = guests.value.length > 0;
}

function onTyping(): void {
  [refusal.value, usedArrows] = [null, false];
}

const field = useTemplateRef('field');
const focus = (): void => field.value?.querySelector('input')?.focus();
onMounted(focus);
defineExpose({ focus, settled: () => oneAtATime(() => undefined) });
</script>

<template>
  <ListboxRoot
    ref="listbox"
    class="finder head-and-body"
    @highlight="highlighted = Number($event?.value)"
    @leave="highlightLikeliest"
  >
    <div ref="field" @keydown.capture="onKey" @keydown.enter.capture.stop @input="onTyping">
      <ListboxFilter v-model="typed" as-child>
        <TextField
          v-model="typed"
          label="Find a guest"
          hide-label
          :placeholder="at === 'door' ? 'Name, number or table' : 'Name or number'"
          :icon="Search"
          role="combobox"
          :aria-controls="listId"
          :aria-expanded="guests.length > 0 || mayBeNew"
          data-first
        />
      </ListboxFilter>
    </div>
    <!-- The list's height is fixed, so that the field does not move under the dealer's fingers. -->
    <div class="flex-column" :style="{ minHeight: `${3.7 * rows + (takeNew ? 5.2 : 1.5)}rem` }">
      <ListboxContent :id="listId" as="ul" aria-label="Guests" @mousedown.prevent>
        <ListboxItem
          v-for="(guest, index) in guests"
          :key="index"
          class="grid-row spaced"
          as="li"
          :value="index"
          @select.prevent="choose(index)"
        >
          <b class="centred-row">{{ guest.number }}</b>
          <div class="one-column">
            <b class="one-line item-title">{{ guest.name }}</b>
            <small class="one-line">{{ teamWords(guest.team) }}</small>
          </div>
          <span>{{ statusWords(guest) }}</span>
        </ListboxItem>
        <ListboxItem
          v-if="mayBeNew"
          class="grid-row spaced"
          as="li"
          :value="guests.length"
          @select.prevent="choose(guests.length)"
        >
          <span class="centred-row"><UserPlus /></span>
          <div class="one-column">
            <b class="one-line item-title">{{ name }}</b>
          </div>
          <span>{{ hasNamesake ? 'Another of that name' : 'New guest' }}</span>
        </ListboxItem>
      </ListboxContent>
      <slot v-if="!name"
        ><p class="hint quiet">Then press <kbd>Enter</kbd></p></slot
      >
      <p v-else-if="found && found.matching > guests.length" class="more quiet">
        And {{ figure(found.matching - guests.length) }} more: type another letter
      </p>
      <p v-else-if="guests.length === 0 && !mayBeNew" class="hint quiet">
        Nobody by that name or number
      </p>
    </div>
  </ListboxRoot>
</template>

<style scoped>
.finder {
  --field-height: 3.6rem;
  --field-text: 1.6rem;

  gap: 0.7rem;
}
li {
  grid-template-columns: minmax(2.4rem, auto) minmax(0, 1fr) auto;
  height: 3.5rem;
  margin-bottom: 0.2rem;
  padding: 0 0.9rem 0 0.5rem;
  border-radius: 0.55rem;
  background: var(--night-lit);
  font-size: 1.1rem;
  cursor: pointer;
}
[data-highlighted] {
  background: var(--brass-plate);
  color: var(--ink);
  font-weight: 600;
}
small {
  font-size: 1rem;
  opacity: 0.85;
}
.hint {
  margin: auto;
  font-size: 1.15rem;
}
.more {
  padding-top: 0.15rem;
  text-align: center;
}
</style>
