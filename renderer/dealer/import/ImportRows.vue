<script setup lang="ts">
import { computed, ref } from 'vue';
import { figure } from '../../../electron/contract/figures.ts';
import type { ListReading, SkippedRow } from '../../../electron/contract/guest-list/reading.ts';
import type { ListChange, Revision } from '../../../electron/contract/guest-list/revision.ts';
import { teamWords } from '../../../electron/contract/guests/team-words.ts';
import ChoiceRow from '../controls/ChoiceRow.vue';
import TickBox from '../controls/TickBox.vue';

const { compared, skipped } = defineProps<{
  compared: Revision & Pick<ListReading, 'guests'>;
  skipped: readonly SkippedRow[];
}>();
const emit = defineEmits<{ tick: [ticks: Record<string, boolean>] }>();

interface Line {
  readonly name: string;
  readonly beside: string;
  readonly change?: ListChange;
}

const SHOWN = 300;

function effectOf({ kind, team, to, ticked }: ListChange): string {
  if (kind === 'remove') return ticked ? 'Removed' : 'Not on this list, but stays';
  if (kind === 'note') return ticked ? (to ?? 'No note') : 'Keeps their note';
  if (kind === 'rename') return ticked ? `Becomes ${to}` : `Stays, and ${to} is added`;
  const [was, now] = [teamWords(team) || 'No team', teamWords(to) || 'no team'];
  return ticked ? `${was} → ${now}` : `Stays in ${was}, not ${now}`;
}

const lists = computed(() => {
  const { guests, added, changes } = compared;
  const linesOfKind = (kind: ListChange['kind']): Line[] =>
    changes
      .filter((change) => change.kind === kind)
      .map((change) => ({
        name: `${change.name} (${change.number})`,
        beside: effectOf(change),
        change,
      }));
  const all: Record<string, Line[]> = {
    Add: added.map((at) => ({
      name: guests[at]?.name ?? '',
      beside: [teamWords(guests[at]?.team ?? null), guests[at]?.doorNote]
        .filter(Boolean)
        .join(' · '),
    })),
    Move: linesOfKind('move'),
    Rename: linesOfKind('rename'),
    Notes: linesOfKind('note'),
    Remove: linesOfKind('remove'),
    Skipped: skipped.map(({ row, name, reason }) => ({
      name: `Row ${row}${name && `: ${name}`}`,
      beside: reason,
    })),
  };
  return new Map(Object.entries(all).filter(([, lines]) => lines.length > 0));
});

const tabs = computed(() =>
  [...lists.value].map(([words, lines]) => {
    const ticked = lines.filter(({ change }) => change?.ticked ?? true).length;
    const of = ticked < lines.length ? ` of ${figure(lines.length)}` : '';
    return [words, `${words}: ${figure(ticked)}${of}`] as const;
  }),
);
const chosenTab = ref('');
const tab = computed({
  get: () => (lists.value.has(chosenTab.value) ? chosenTab.value : (tabs.value[0]?.[0] ?? '')),
  set: (words) => (chosenTab.value = words),
});
const lines = computed(() => lists.value.get(tab.value) ?? []);
const changes = computed(() => lines.value.flatMap(({ change }) => change ?? []));

const tick = (some: readonly ListChange[], ticked: boolean): void =>
  emit('tick', Object.fromEntries(some.map(({ key }) => [key, ticked])));
</script>

<template>
  <div v-if="lines.length > 0" class="head-and-body spaced">
    <h3 v-if="tabs.length === 1" class="heading">{{ tabs[0]?.[1] }}</h3>
    <ChoiceRow v-else v-model="tab" label="What would change" :choices="tabs" />
    <ul class="panel long-list ruled-list" tabindex="0" :aria-label="tab">
      <li v-if="changes.length > 1">
        <TickBox
          label="All"
          :model-value="changes.every(({ ticked }) => ticked)"
          @update:model-value="tick(changes, $event)"
        >
          <span class="quiet">All</span>
        </TickBox>
      </li>
      <li v-for="({ name, beside, change }, index) in lines.slice(0, SHOWN)" :key="index">
        <TickBox
          v-if="change"
          :label="name"
          :model-value="change.ticked"
          @update:model-value="tick([change], $event)"
        >
          <b>{{ name }}</b><span class="quiet">{{ beside }}</span>
        </TickBox>
        <p v-else>
          <b>{{ name }}</b><span class="quiet">{{ beside }}</span>
        </p>
      </li>
      <li v-if="lines.length > SHOWN">
        <p class="quiet">And {{ figure(lines.length - SHOWN) }} more</p>
      </li>
    </ul>
  </div>
  <p v-else class="nothing-yet panel">
    {{ compared.guests.length > 0 ? 'This list changes nothing.' : 'No guests yet.' }}
  </p>
</template>

<style scoped>
h3 {
  padding: 0.7rem 0.8rem 0.3rem;
}
ul {
  overflow-wrap: anywhere;
}
li p {
  display: flex;
  gap: 0.8rem;
  padding: 0.45rem 0.8rem;
}
b,
b + span {
  flex: 1;
  font-weight: 500;
}
</style>
