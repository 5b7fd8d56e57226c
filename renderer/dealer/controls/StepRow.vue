<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue';

const {
  least,
  most,
  step = 1,
} = defineProps<{ less: string; more: string; least: number; most: number; step?: number }>();
const value = defineModel<number>({ required: true });

function move(steps: number): void {
  value.value = Math.max(least, Math.min(most, value.value + steps * step));
}
</script>

<template>
  <div class="choices">
    <button type="button" :aria-label="less" @click="move(-1)"><Minus /></button>
    <output><slot /></output>
    <button type="button" :aria-label="more" @click="move(1)"><Plus /></button>
  </div>
</template>

<style src="./choices.css" />
