<script setup lang="ts">
import type { BoxView } from '../../../electron/contract/table/felt-view.ts';
import FitText from '../../ui/FitText.vue';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';

defineProps<{ box: BoxView; crowded: boolean; closed: boolean }>();
</script>

<template>
  <div v-if="box.guest" class="plate one-column night-plate" :class="{ lit: box.toAct, crowded }">
    <strong class="name">
      <FitText :text="box.guest.name" :lines="2" :floor="crowded ? 0.84 : 0.66" whole dir="auto" />
    </strong>
    <p class="flex-row">
      <i class="number">{{ box.number }}</i>
      <span class="chips" :class="{ short: box.guest.chips < 100_000 }"
        ><FitText :text="figure(box.guest.chips)" :floor="0.4"
      /></span>
    </p>
  </div>
  <div v-else class="plate vacant one-column night-plate" :class="{ closed }">
    {{ m.projector_table_open_seat() }}
  </div>
</template>

<style scoped src="./box-name.css" />
<style scoped>
.plate {
  align-content: center;
  min-height: 9.9vh;
  padding: 0.3vh 0.15vw 0.5vh;
  border-radius: 1.5vh;
  box-shadow: 0 0.5vh 1.2vh rgb(0 0 0 / 45%);
  text-align: center;
}

.crowded {
  min-height: 11.8vh;
  padding-block: 0.1vh 0.3vh;
}
.crowded .name {
  font-size: 3.6vh;
}
p {
  padding: 0 0.3vw;
  color: var(--brass);
  font-size: 3.4vh;
  font-weight: 600;
  line-height: 1.05;
}
/* A short figure is centred under the name; a long one needs all the room beside the number. */
.chips {
  flex: 1 1 0;
  min-width: 0;
  padding-left: 0.3vh;
}
.short {
  padding-inline: 0 3.4vh;
}
.number {
  flex: none;
  width: 3.4vh;
  border: var(--line) solid;
  border-radius: 50%;
  font-size: 2.6vh;
  font-style: normal;
  font-weight: 700;
  line-height: calc(3.4vh - 2 * var(--line));
}
.lit {
  border-color: var(--ivory);
  background: var(--brass-plate);
  color: var(--ink);
}
.lit p {
  color: var(--ink);
}
.closed {
  visibility: hidden;
}

.vacant {
  border-color: var(--brass-faint);
  border-style: dashed;
  background: rgb(10 18 16 / 55%);
  box-shadow: none;
  color: var(--mist);
  font-size: 3vh;
}
</style>
