<script setup lang="ts">
import type { FeltView } from '../../../electron/contract/table/felt-view.ts';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import StageFrame from '../stage/StageFrame.vue';

defineProps<{ called: FeltView['called'] }>();
</script>

<template>
  <div class="cover">
    <StageFrame>
      <div class="calling" :style="{ '--rows': called.length }">
        <h2 class="display">{{ m.projector_table_to_the_table() }}</h2>
        <ul :aria-label="m.projector_table_called()">
          <li
            v-for="({ box, name }, index) in called"
            :key="box"
            class="grid-row"
            :style="{ animationDelay: `${index * 150}ms` }"
          >
            <b class="brass-plate">{{ m.projector_table_box({ box }) }}</b>
            <FitText :text="name" :floor="0.55" dir="auto" />
          </li>
        </ul>
      </div>
    </StageFrame>
  </div>
</template>

<style scoped>
.calling {
  margin: auto;
  max-width: 100%;
  font-size: min(15vh, 50vh / var(--rows) + 0.4vh);
}
h2 {
  margin-bottom: 2vh;
  font-size: 6.4vh;
}
li {
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.4em;
  margin-top: 0.14em;
  font-weight: 700;
  text-align: left;
  animation: arrive 400ms backwards;
}
b {
  padding: 0.05em 0.45em 0.12em;
  border-radius: 0.3em;
  font-size: 0.78em;
}
@keyframes arrive {
  from {
    opacity: 0;
    translate: 4vw;
  }
}
</style>
