<script setup lang="ts">
import FitText from '../../ui/FitText.vue';
import { toneOfNet } from '../../ui/hand-words.ts';
import { m } from '../../ui/messages.ts';

defineProps<{
  boxes: readonly {
    number: number;
    name: string | null;
    net: number | null;
    /** These stand under the guest's name. */
    words: string;
    isToPlay?: boolean;
  }[];
}>();
</script>

<template>
  <ol class="box-rail">
    <li
      v-for="box in boxes"
      :key="box.number"
      class="plate one-column"
      :class="box.isToPlay ? 'to-play' : box.name ? toneOfNet(box.net) : 'vacant'"
      :aria-label="m.projector_table_box({ box: box.number })"
    >
      <strong v-if="box.name" class="name">
        <FitText :text="box.name" :lines="2" :floor="0.66" whole dir="auto" />
      </strong>
      <p class="flex-row" :class="{ settled: box.net !== null }">
        <i>{{ box.number }}</i>
        <span class="state shrinks">
          <FitText :text="box.name ? box.words : m.projector_table_open_seat()" :floor="0.5" />
        </span>
      </p>
    </li>
  </ol>
</template>

<style scoped src="../table/tones.css" />
<style scoped src="../table/box-name.css" />
<style scoped>
/* The room sees the guests' side of the table, so box 1 is on the right. */
.box-rail {
  display: flex;
  flex-direction: row-reverse;
  align-items: center;
  gap: 0.6vw;
}
.plate {
  flex: 1 1 0;
  align-content: center;
  min-width: 0;
  min-height: 11.6vh;
  padding: 0.3vh 0.15vw 0.6vh;
  border-radius: 1.5vh;
  box-shadow: 0 0.5vh 1.2vh rgb(0 0 0 / 45%);
  text-align: center;
}
p {
  gap: 0.4vh;
  padding: 0 0.3vw;
  font-size: 3.3vh;
  font-weight: 600;
}
.settled {
  font-size: 3.8vh;
  font-weight: 700;
}
.state {
  flex: 1;
}
i {
  flex: none;
  width: 3.4vh;
  border: var(--line) solid;
  border-radius: 50%;
  font-size: 2.6vh;
  font-style: normal;
  font-weight: 700;
  line-height: calc(3.4vh - 2 * var(--line));
}
.plain p {
  color: var(--brass);
}
.vacant {
  border: var(--line) dashed var(--brass-faint);
  background: rgb(10 18 16 / 55%);
  box-shadow: none;
  color: var(--mist);
}
.vacant p {
  font-size: 3vh;
  font-weight: 500;
}
</style>
