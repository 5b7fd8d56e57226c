<script setup lang="ts">
import { computed } from 'vue';
import CardBack from '../../ui/CardBack.vue';

const { percentLeft } = defineProps<{ percentLeft: number }>();
const length = computed(() => Math.round(percentLeft / 3.6) * 3);
</script>

<template>
  <svg viewBox="-6 -18 176 140" aria-hidden="true">
    <g transform="rotate(-14 85 50)">
      <rect x="18" y="12" width="146" height="88" rx="10" fill="rgb(0 0 0 / 35%)" />
      <rect
        x="14"
        y="6"
        width="146"
        height="88"
        rx="10"
        fill="#24140e"
        stroke="var(--brass-line)"
        stroke-width="2"
      />
      <rect x="58" y="14" width="94" height="72" rx="3" fill="#0c0806" />
      <path :d="`M60 50h${length}`" stroke="#8d8672" stroke-width="68" />
      <path
        :d="`M60 50h${length}`"
        stroke="var(--ivory)"
        stroke-width="68"
        stroke-dasharray="2.1 0.9"
      />
      <rect :x="60 + length" y="16" width="6" height="68" rx="1.5" fill="var(--brass-line)" />
      <CardBack x="2" y="15" width="50" height="70" />
      <path
        d="M26 7h32v86H26V76a26 26 0 0 0 0-52z"
        fill="#321c13"
        stroke="var(--brass-line)"
        stroke-width="1.5"
      />
    </g>
  </svg>
</template>
