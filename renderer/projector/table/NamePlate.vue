<script setup lang="ts">
import type { BoxView } from '../../../electron/contract/felt-view.ts';
import { figure, signed } from '../../../electron/contract/figures.ts';
import FitText from '../../ui/FitText.vue';

defineProps<{ box: BoxView; crowded: boolean }>();
</script>

<template>
  <div class="plate" :class="{ lit: box.toAct, vacant: !box.guest, crowded }">
    <strong v-if="box.guest" class="name">
      <FitText :text="box.guest.name" :lines="2" :floor="crowded ? 0.85 : 0.66" />
    </strong>
    <span v-else class="name">Open seat</span>
    <p v-if="box.guest">
      <i class="number">{{ box.number }}</i>
      <FitText
        v-if="box.insurance && box.net === null"
        class="chips"
        :text="
          box.insurance.net === null
            ? `Insured ${figure(box.insurance.amount)}`
            : `Insurance ${signed(box.insurance.net)}`
        "
      />
      <FitText v-else class="chips" :text="figure(box.guest.chips)" />
    </p>
  </div>
</template>

<style scoped>
.plate {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  align-items: center;
  height: 13.4vh;
  padding: 0.1vh 0.35vw 0.4vh;
  border: var(--line) solid var(--brass-line);
  border-radius: 1.5vh;
  background: var(--night);
  box-shadow: 0 0.5vh 1.2vh rgb(0 0 0 / 45%);
  text-align: center;
}
.name {
  font-size: 4.55vh;
  font-weight: 600;
  line-height: 1;
}
.name > * {
  /* Room for descenders and accents, which the tight line would cut. */
  margin: -0.1em 0;
  padding: 0.04em 0 0.12em;
}
.crowded {
  height: 11.6vh;
}
.crowded .name {
  font-size: 3.6vh;
}
p {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  color: var(--brass);
  font-size: 3.3vh;
  font-weight: 600;
  line-height: 1.05;
}
.chips {
  padding-right: 0.4vw;
  text-align: right;
}
.number {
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
.vacant {
  border-style: dashed;
  color: var(--mist);
}
.vacant .name {
  font-size: 3.4vh;
  font-weight: 500;
}
</style>
