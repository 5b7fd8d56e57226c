<script setup lang="ts">
// Tags show what rides on a box besides its own bet. Their figures shrink to share one line.
import { Play, Shield, Users } from '@lucide/vue';
import { figure, signed } from './formats.ts';
import type { BoxView } from '../../electron/contract/table/felt-view.ts';
import FitText from './FitText.vue';
import { backingWords, countBehind, gapWords, insuranceWords } from './hand-words.ts';
import { m } from './messages.ts';

defineProps<{ box: BoxView }>();
</script>

<template>
  <div class="tags">
    <p
      v-if="box.finalist?.button"
      class="tag button flex-row"
      role="img"
      :aria-label="m.common_first_to_play()"
    >
      <Play />
    </p>
    <p
      v-if="box.finalist && !box.insurance"
      class="tag gap flex-row"
      :class="{ leading: box.finalist.leading || box.finalist.won }"
    >
      <FitText :text="gapWords(box.finalist)" :floor="0.5" />
    </p>
    <p
      v-if="countBehind(box) > 0"
      class="tag behind flex-row"
      role="group"
      :aria-label="m.common_behind({ count: countBehind(box) })"
    >
      <Users /><b>{{ countBehind(box) }}</b
      ><FitText :key="String(box.insurance)" :text="backingWords(box)" :floor="0.5" />
    </p>
    <p v-if="box.insurance" class="tag insurance flex-row">
      <template v-if="countBehind(box) > 0">
        <Shield role="img" :aria-label="m.common_insurance()" />
        <FitText
          :text="
            box.insurance.net === null ? figure(box.insurance.amount) : signed(box.insurance.net)
          "
          :floor="0.5"
        />
      </template>
      <FitText v-else :text="insuranceWords(box.insurance)" :floor="0.5" />
    </p>
  </div>
</template>

<style scoped>
.tags {
  display: flex;
  justify-content: center;
  gap: 0.12em;
  min-width: 0;
  font-weight: 700;
}

.tags:not(:has(p)) {
  display: none;
}

.tag {
  gap: 0.15em;
  min-width: 0;
  padding: 0 0.25em;
  border-radius: var(--tag-corners, 0.3em);
  background: var(--ivory);
  color: var(--ink);
}

svg {
  width: 0.8em;
  stroke-width: 2.8;
}

.behind {
  background: var(--sky);
}

b {
  padding-right: 0.2em;
  border-right: 0.07em solid rgb(20 23 26 / 45%);
}

.button svg {
  fill: currentcolor;
}

.button {
  flex: none;
  background: var(--claret);
  color: var(--ivory);
}

.gap {
  background: var(--mist);
}

.leading {
  background: var(--brass);
}
</style>
