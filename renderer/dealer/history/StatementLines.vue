<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { ref } from 'vue';
import { figure, signed } from '../../../electron/contract/figures.ts';
import { useAnswer } from '../controls/answer.ts';
import ShowMore from '../controls/ShowMore.vue';
import { formatTime } from '../controls/times.ts';
import { askToConfirm } from '../dialogs/confirm.ts';

const { guest, brief = '' } = defineProps<{
  guest: string;
  /** A brief statement is headed with this name, and has no times or links to rounds. */
  brief?: string;
}>();
defineEmits<{ round: [id: string] }>();

const limit = ref(100);
const { answer } = useAnswer(() => ({ type: 'statement', guest, limit: limit.value }));

function askToReverse(entry: string, words: string): void {
  askToConfirm({
    title: 'Reverse this entry?',
    detail: `${words}. The chips go back as they were, and both lines stay on the statement.`,
    yes: 'Reverse it',
    no: 'Keep it',
    action: { type: 'reverse', entry },
  });
}
</script>

<template>
  <div v-if="answer" class="scrolls" :class="{ brief }" tabindex="0">
    <table class="ruled">
      <thead>
        <tr>
          <th v-if="!brief" class="time">Time</th>
          <th>{{ brief || 'What happened' }}</th>
          <th class="amount">Change</th>
          <th v-if="!brief" class="amount">Chips after</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ at, words, roundId, reversible, change, balance }, index) in answer.rows"
          :key="index"
        >
          <td v-if="!brief" class="time">{{ formatTime(at) }}</td>
          <td>
            <button v-if="roundId && !brief" class="link" @click="$emit('round', roundId)">
              {{ words }}
            </button>
            <div v-else class="command flex-row">
              {{ words }}
              <button
                v-if="reversible"
                class="reverse flex-row"
                :title="`Reverse: ${words}`"
                aria-label="Reverse"
                @click="askToReverse(reversible, words)"
              >
                <Undo2 class="brass-text" />Reverse
              </button>
            </div>
          </td>
          <td class="amount" :class="{ 'brass-text': change > 0, 'rose-text': change < 0 }">
            {{ signed(change) }}
          </td>
          <td v-if="!brief" class="amount">{{ figure(balance) }}</td>
        </tr>
      </tbody>
    </table>
    <ShowMore v-if="answer.more" v-model="limit" />
  </div>
</template>

<style scoped>
.brief .ruled {
  font-size: 1.05rem;
}

.brief .command {
  display: grid;
  justify-items: start;
}

.brief .reverse {
  margin: 0;
}

.brief .amount {
  min-width: 0;
  padding-left: 0;
}

.command,
.reverse {
  justify-content: space-between;
  gap: 0.4rem;
}

.reverse {
  flex: none;
  height: 2.3rem;
  margin: -0.45rem -0.5rem -0.45rem 0;
  padding: 0 0.55rem;
  border: 1px solid var(--brass-faint);
  border-radius: 0.45rem;
  font-size: 1rem;
}

.reverse svg {
  width: 1.1rem;
}
</style>
