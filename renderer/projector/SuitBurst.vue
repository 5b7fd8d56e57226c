<script setup lang="ts">
// Brass pips thrown out from the middle of whatever holds this, once.
import { PIPS } from '../ui/suits.ts';

const SUITS = Object.values(PIPS);
const GOLDEN_ANGLE = 137.5;
const PIECES = Array.from({ length: 28 }, (_, piece) => ({
  d: SUITS[piece % SUITS.length],
  style: {
    '--angle': `${piece * GOLDEN_ANGLE}deg`,
    '--reach': 0.55 + ((piece * 7) % 10) / 20,
    animationDelay: `${(piece % 4) * 50}ms`,
  },
}));
</script>

<template>
  <div class="burst" aria-hidden="true">
    <svg v-for="({ d, style }, piece) in PIECES" :key="piece" viewBox="0 0 100 100" :style>
      <path :d />
    </svg>
  </div>
</template>

<style scoped>
.burst {
  position: absolute;
  top: 50%;
  left: 50%;
  z-index: 3;
}

svg {
  position: absolute;
  width: calc(var(--reach) * 4.5vh);
  margin: -2vh;
  opacity: 0;
  fill: var(--brass);
  animation: thrown 1100ms cubic-bezier(0.1, 0.7, 0.3, 1);
}

svg:nth-child(3n) {
  fill: var(--ivory);
}

@keyframes thrown {
  from {
    translate: calc(cos(var(--angle)) * 26vh) calc(sin(var(--angle)) * 7vh);
  }

  8%,
  65% {
    opacity: 1;
  }

  to {
    translate: calc(cos(var(--angle)) * (26vh + var(--reach) * 40vh))
      calc(sin(var(--angle)) * (7vh + var(--reach) * 24vh));
    rotate: calc(var(--reach) * 300deg - 220deg);
  }
}
</style>
