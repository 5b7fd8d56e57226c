<script setup lang="ts">
import type { MoveControls } from '../../../electron/contract/dealer-view.ts';
import { figure } from '../../../electron/contract/figures.ts';
import BigButton from '../controls/BigButton.vue';
import { useActions } from './actions.ts';

defineProps<{
  /** `null` while it is not this box's turn. */
  controls: MoveControls | null;
  bet: number;
}>();
const actions = useActions();
</script>

<template>
  <BigButton
    :class="{ main: controls }"
    name="hit"
    label="Hit"
    look="brass"
    :barred="controls ? controls.barred.hit : true"
    @click="actions.move('hit')"
  />
  <BigButton
    :class="{ main: controls }"
    name="stand"
    label="Stand"
    look="ivory"
    :barred="controls ? controls.barred.stand : true"
    @click="actions.move('stand')"
  />
  <BigButton
    name="double"
    label="Double"
    :note="controls && `for ${figure(controls.mostDouble)}`"
    :barred="controls ? controls.barred.double : true"
    @click="actions.move('double')"
  />
  <BigButton
    name="split"
    label="Split"
    :note="controls && `for ${figure(bet)}`"
    :barred="controls ? controls.barred.split : true"
    @click="actions.move('split')"
  />
</template>

<style scoped>
.main {
  --button-text: 1.6rem;
}
</style>
