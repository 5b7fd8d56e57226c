<script setup lang="ts">
import { computed } from 'vue';
import type { RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import IndexCards from '../../ui/IndexCards.vue';
import { gameScreens } from '../games.ts';

const { room } = defineProps<{ room: RoomView }>();

const chapters = computed(() => gameScreens.value?.writeChapters(room) ?? []);
</script>

<template>
  <div class="page stack">
    <section
      v-for="{ heading, topics } in chapters"
      :key="heading"
      class="stack"
      :aria-label="heading"
    >
      <h2 class="heading">{{ heading }}</h2>
      <div v-for="topic in topics" :key="topic.heading" class="plate">
        <IndexCards
          v-if="topic.cards"
          class="cards"
          :cards="topic.cards"
          :places="2"
          aria-hidden="true"
        />
        <h3 class="brass-text">{{ topic.heading }}</h3>
        <p>{{ topic.sentences.join(' ') }}</p>
        <ul v-if="topic.figures" class="lines">
          <li v-for="[words, value] in topic.figures" :key="words">
            <span class="shrinks">{{ words }}</span>
            <b>{{ value }}</b>
          </li>
        </ul>
      </div>
    </section>
  </div>
</template>

<style scoped>
.page {
  gap: 1.1em;
}
.plate {
  display: flow-root;
}
h3 {
  margin-bottom: 0.2em;
  font-size: 1.15em;
}
p {
  line-height: 1.3;
}
.cards {
  float: right;
  gap: 2px;
  height: 56px;
  margin-left: 0.6em;
}
</style>
