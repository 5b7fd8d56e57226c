<script setup lang="ts">
import { computed } from 'vue';
import type { PhoneLeader } from '../../../electron/contract/crowd/phone-views.ts';
import GuestName from '../../handheld/GuestName.vue';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';

const {
  leaders,
  own,
  format = figure,
} = defineProps<{
  heading: string;
  help: string;
  leaders: readonly PhoneLeader[];
  /** The guest's own line is added below, if it is not among the leaders. */
  own: PhoneLeader | null;
  format?: (score: number) => string;
}>();

const MEDALS = ['var(--brass-plate)', 'var(--silver-plate)', 'var(--bronze-plate)'];

const rows = computed(() => {
  const ownAt = leaders.findIndex(({ rank, name }) => rank === own?.rank && name === own.name);
  const listed = leaders.map((leader, index) => ({ ...leader, isOwn: index === ownAt }));
  return own && ownAt < 0 && leaders.length > 0 ? [...listed, { ...own, isOwn: true }] : listed;
});
</script>

<template>
  <section class="stack" :aria-label="heading">
    <div>
      <h2 class="heading">{{ heading }}</h2>
      <p class="quiet small">{{ help }}</p>
    </div>
    <ol v-if="rows.length > 0" class="plate lines">
      <li
        v-for="({ rank, name, score, isOwn }, index) in rows"
        :key="index"
        :class="{ own: isOwn }"
      >
        <b
          class="rank centred-row"
          :class="{ medal: rank <= MEDALS.length }"
          :style="{ background: MEDALS[rank - 1] }"
          >{{ figure(rank) }}</b
        >
        <GuestName class="name" :name />
        <small v-if="isOwn" class="brass-plate">{{ m.phone_leaders_you() }}</small>
        <b>{{ format(score) }}</b>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.plate {
  padding-top: 0.2em;
  padding-bottom: 0.2em;
}
.lines li {
  align-items: center;
  gap: min(0.6em, 3vw);
}
.rank {
  min-width: 1.6em;
  height: 1.6em;
  border-radius: 1em;
  color: var(--brass);
}
.medal {
  color: var(--ink);
}
.name {
  flex: 1;
  font-size: 1.1em;
}
.own {
  color: var(--brass);
  font-weight: 700;
}
small {
  padding: 0.05em 0.5em;
  border-radius: 1em;
}
</style>
