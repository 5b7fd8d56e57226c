<script setup lang="ts">
// One list has all that two laptops did differently, whether they met live or by file.
import { useAnswer } from '../controls/answer.ts';
import BigButton from '../controls/BigButton.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';

const { answer: decisions } = useAnswer(() => ({ type: 'decisions' }));
const { refusal, sending, submit } = useSubmission();
</script>

<template>
  <section v-if="decisions?.length" class="one-column small-buttons" aria-label="To decide">
    <h3 class="heading">To decide</h3>
    <RefusalLine :message="refusal" />
    <div
      v-for="{ key: decision, title, detail, choices } in decisions"
      :key="decision"
      class="decision flex-row spaced"
      role="group"
      :aria-label="title"
    >
      <p>
        <b class="item-title">{{ title }}</b>
        <span class="quiet">{{ detail }}</span>
      </p>
      <div class="options flex-row spaced">
        <BigButton
          v-for="{ key: choice, words, note } in choices"
          :key="choice"
          :label="words"
          :note="note || undefined"
          :barred="sending"
          @click="submit({ type: 'choose', decision, choice })"
        />
      </div>
    </div>
  </section>
</template>

<style scoped>
.heading {
  padding-bottom: 0.3rem;
}

.decision {
  --button-height: 3.3rem;
  flex-wrap: wrap;
  padding: 0.6rem 0;
  border-top: 1px solid var(--night-lit);
}
p {
  display: grid;
  flex: 1 1 16rem;
  font-size: 1.1rem;
  overflow-wrap: anywhere;
}
.options {
  flex-wrap: wrap;
}
.options > * {
  min-width: 9rem;
  max-width: 24rem;
  padding-inline: 0.9rem;
}
</style>
