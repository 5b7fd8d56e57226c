<script setup lang="ts">
import { useId } from 'vue';
import { PIPS } from './suits.ts';
import { m } from './messages.ts';

const lattice = useId();
</script>

<template>
  <svg viewBox="0 0 100 140" role="img" :aria-label="m.common_card_face_down()">
    <pattern :id="lattice" width="10" height="14" patternUnits="userSpaceOnUse">
      <path d="M5 0l5 7-5 7-5-7z" fill="none" stroke="var(--brass-line)" stroke-width="0.8" />
    </pattern>
    <rect width="100" height="140" rx="7" fill="var(--ivory)" />
    <rect x="5" y="5" width="90" height="130" rx="4" fill="var(--claret)" />
    <rect x="10" y="10" width="80" height="120" :fill="`url(#${lattice})`" stroke="var(--brass)" />
    <circle cx="50" cy="70" r="21" fill="var(--claret)" stroke="var(--brass)" stroke-width="1.5" />
    <path :d="PIPS.S" transform="translate(38 57) scale(0.24)" fill="var(--brass)" />
  </svg>
</template>
