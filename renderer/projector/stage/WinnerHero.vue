<script setup lang="ts">
import { Gift } from '@lucide/vue';
import { computed, type Component } from 'vue';
import type { Prize, Winners } from '../../../electron/contract/prizes/views.ts';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';

const { winners } = defineProps<{
  heading: string;
  /** The winners are `null` while the room is kept waiting. */
  winners: Winners | null;
  icon?: Component;
  score?: string;
  prize?: Prize | null;
}>();

/** A name of more characters would be smaller on one line than on two. */
const LONGEST_LINE = 24;

const lines = computed(() => {
  const { names = [], others = 0 } = winners ?? {};
  return others > 0 ? [...names.slice(0, -1), m.projector_and_more({ count: others + 1 })] : names;
});
const wraps = computed(
  () => lines.value.length === 1 && [...(lines.value[0] ?? '')].length > LONGEST_LINE,
);
const size = computed(
  () => [1, 0.58, 0.46, 0.42, 0.36, 0.33, 0.3][lines.value.length - 1 + Number(wraps.value)],
);
</script>

<template>
  <div class="hero one-column" :class="{ waiting: !winners, crowded: lines.length >= 5 }">
    <component :is="icon" v-if="icon && lines.length < 3" class="mark" />
    <h2 class="display"><FitText :text="heading" :floor="0.4" dir="auto" /></h2>
    <ul v-if="winners" :key="lines.join()" class="names" role="status" :style="{ '--share': size }">
      <li v-for="(name, index) in lines" :key="index" role="none">
        <FitText :text="name" :lines="wraps ? 2 : 1" :floor="wraps ? 0.6 : 0.42" whole dir="auto" />
      </li>
    </ul>
    <slot />
    <p v-if="winners && score" class="score"><FitText :text="score" :floor="0.55" /></p>
    <div v-if="winners && prize" class="prize flex-row brass-plate">
      <Gift />
      <div class="shrinks">
        <FitText :text="prize.name" :floor="0.6" dir="auto" />
        <small v-if="prize.donor"
          ><FitText :text="m.projector_given_by({ donor: isolateName(prize.donor) })"
        /></small>
      </div>
    </div>
  </div>
</template>

<style scoped>
.hero {
  flex: 1;
  align-content: center;
  gap: var(--gap, 1.6vh);
  min-height: 0;
}
.mark {
  justify-self: center;
  width: 13vh;
  color: var(--brass);
  stroke-width: 1.1;
}
h2 {
  font-size: 5.6vh;
  letter-spacing: 0.08em;
}
.waiting h2 {
  font-size: 12vh;
  letter-spacing: 0.03em;
}
.hero.crowded {
  --name-size: 21vh;
  --gap: 0.9vh;
}
.names {
  font-size: calc(var(--name-size, 24vh) * var(--share));
  font-weight: 700;
  line-height: 1.12;
  text-shadow: 0 0.6vh 2.4vh rgb(0 0 0 / 70%);
  animation: arrive 700ms cubic-bezier(0.2, 0.9, 0.3, 1.1);
}
.score {
  color: var(--brass);
  font-size: 5.4vh;
  font-weight: 600;
}
.prize {
  justify-self: center;
  gap: 2vh;
  max-width: 84vw;
  padding: 0.8vh 4.5vh 1.1vh 3.5vh;
  border-radius: 6vh;
  font-size: 4.8vh;
  font-weight: 700;
}
.prize svg {
  width: 5vh;
}
small {
  font-size: 3.2vh;
  font-weight: 600;
}
.score,
.prize {
  animation: follow 600ms 500ms backwards;
}
@keyframes arrive {
  from {
    opacity: 0;
    transform: scale(0.6);
  }
}
@keyframes follow {
  from {
    opacity: 0;
    transform: translateY(2vh);
  }
}
</style>
