<script setup lang="ts">
// Whatever stops the work is said here, above every tab.
import { WifiOff } from '@lucide/vue';
import { computed } from 'vue';
import MessageLine from '../../handheld/MessageLine.vue';
import { book, canTap, link, rest, view } from '../connection.ts';
import { ENTRY } from './words.ts';

const { pages, phase, refusal } = book;
const isCutOff = computed(() => link.state.value === 'lost' && view.value?.state !== 'signed-off');
const isAtWork = computed(() => view.value?.state === 'at-work');
const unsettled = computed(() =>
  [...pages.value.toRepeat, pages.value.open].flatMap((entry) => entry?.words ?? []).join(' '),
);

function tryAgain(): void {
  rest();
  void book.tryAgain();
}
function leaveIt(): void {
  rest();
  book.giveUp();
}
</script>

<template>
  <div class="band">
    <p v-if="isCutOff" class="cut-off flex-row" role="alert">
      <WifiOff aria-hidden="true" />
      <span
        ><b>{{ ENTRY.cutOff }}</b> {{ ENTRY.cutOffAdvice }}</span
      >
    </p>
    <div v-if="link.isEnded.value && unsettled" class="doubt">
      <MessageLine :message="{ tone: 'trouble', lead: ENTRY.unknown, detail: unsettled }" />
    </div>
    <div v-else-if="pages.toRepeat.length > 0" class="doubt">
      <MessageLine :message="{ tone: 'sending', lead: ENTRY.repeating }" />
    </div>
    <div v-else-if="phase === 'finding-out'" class="doubt">
      <MessageLine :message="{ tone: 'sending', lead: ENTRY.findingOut, detail: unsettled }" />
    </div>
    <div v-else-if="phase === 'not-recorded'" class="doubt stack">
      <MessageLine
        :message="{
          tone: 'trouble',
          lead: ENTRY.notRecorded,
          detail: `${unsettled} ${isAtWork ? (refusal ?? '') : ENTRY.tellTheHost}`,
        }"
      />
      <div v-if="isAtWork" class="side-by-side">
        <button class="button slim" :disabled="!canTap" @click="leaveIt">
          {{ ENTRY.leaveIt }}
        </button>
        <button class="button slim main" :disabled="!canTap" @click="tryAgain">
          {{ ENTRY.tryAgain }}
        </button>
      </div>
    </div>
    <div v-if="pages.dropped.length > 0" class="doubt stack">
      <MessageLine :message="{ tone: 'trouble', lead: ENTRY.dropped }" />
      <p v-for="({ words, why }, index) in pages.dropped" :key="index">{{ words }} {{ why }}</p>
      <button class="button slim" @click="book.forgetDropped()">{{ ENTRY.told }}</button>
    </div>
  </div>
</template>

<style scoped>
.band {
  grid-area: band;
  max-height: 60vh;
  overflow-y: auto;
  overflow-wrap: anywhere;
  font-size: var(--bar-size);
}
.cut-off,
.doubt {
  padding: 0.6em max(var(--edge), 50% - 15em);
}
.cut-off {
  gap: 0.7em;
  background: var(--red);
  font-size: 0.9em;
}
.cut-off b {
  display: block;
  font-size: 1.45em;
}
.cut-off .lucide {
  width: 2.2em;
}
.doubt {
  border-bottom: 1px solid var(--brass-line);
  background: var(--night-lit);
}
</style>
