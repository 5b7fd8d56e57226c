<script setup lang="ts">
import { computed } from 'vue';
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import { figure, signed } from '../../ui/formats.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { m } from '../../ui/messages.ts';
import { useStatement } from './statement.ts';
import { chipsLineWords, pointsLineWhere } from './words.ts';

const { own, isOpen } = defineProps<{
  own: OwnView;
  isOpen: boolean;
  hasChips: boolean;
  hasTables: boolean;
}>();

const { statement, message, mayShowMore, showEarlier } = useStatement(
  () => own,
  () => isOpen,
);
const earlierPoints = computed(() =>
  (statement.value?.points ?? []).reduce((left, { points }) => left - points, own.points),
);
</script>

<template>
  <section v-if="hasChips" class="plate stack" :aria-label="m.phone_statement_chips()">
    <h3 class="display">{{ m.phone_statement_chips() }}</h3>
    <MessageLine
      :message="
        message ?? (statement ? null : { tone: 'sending', lead: m.phone_statement_fetching() })
      "
    />
    <template v-if="statement">
      <p class="total spread">
        <span>{{ m.phone_statement_total() }}</span> <b>{{ figure(statement.total) }}</b>
      </p>
      <ol class="lines">
        <li v-for="(line, index) in statement.lines" :key="index">
          <span class="shrinks">
            {{ chipsLineWords(line) }}
            <small v-if="hasTables && line.round" class="quiet">{{
              m.phone_table_name({ number: line.round.table })
            }}</small>
          </span>
          <b :class="{ 'brass-text': line.change > 0 }">{{ signed(line.change) }}</b>
        </li>
        <li v-if="statement.hasEarlier || statement.broughtForward !== 0" class="quiet">
          <span>{{ m.phone_statement_from_earlier() }}</span>
          <b>{{ signed(statement.broughtForward) }}</b>
        </li>
      </ol>
      <button v-if="statement.hasEarlier && mayShowMore" class="button" @click="showEarlier">
        {{ m.phone_statement_earlier() }}
      </button>
    </template>
  </section>
  <section
    v-if="statement && statement.points.length > 0"
    class="plate stack"
    :aria-label="m.phone_statement_points()"
  >
    <h3 class="display">{{ m.phone_statement_points() }}</h3>
    <ol class="lines">
      <li v-for="(line, index) in statement.points" :key="index">
        <span class="shrinks"
          >{{ m.phone_points_reason(line) }}
          <small class="quiet">{{ pointsLineWhere(line, hasTables) }}</small></span
        >
        <b class="brass-text">{{ signed(line.points) }}</b>
      </li>
      <li v-if="earlierPoints > 0" class="quiet">
        <span>{{ m.phone_statement_from_earlier() }}</span> <b>{{ signed(earlierPoints) }}</b>
      </li>
    </ol>
    <button v-if="mayShowMore && earlierPoints > 0" class="button" @click="showEarlier">
      {{ m.phone_statement_earlier() }}
    </button>
  </section>
</template>

<style scoped>
.plate {
  gap: 0.3em;
}
.total {
  padding-bottom: 0.35em;
  border-bottom: 3px double var(--brass-line);
  font-size: 1.2em;
  font-weight: 700;
}
small {
  display: block;
}
</style>
