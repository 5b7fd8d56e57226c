<script setup lang="ts">
import { PIPS } from '../ui/suits.ts';

defineProps<{ chips?: boolean }>();

const SUITS = Object.values(PIPS);
const GOLDEN_ANGLE = 137.5;
const PIECES = Array.from({ length: 28 }, (_, piece) => ({
  d: SUITS[piece % SUITS.length],
  style: {
    '--angle': `${piece * GOLDEN_ANGLE}deg`,
    '--reach': 0.55 + ((piece * 7) % 10) / 20,
    '--delay': `${(piece % 4) * 50}ms`,
  },
}));
</script>

<template>
  <div class="burst" :class="{ chips }" aria-hidden="true">
    <!-- Chromium redraws a moving SVG element in every frame, but slides an HTML one as a picture. -->
    <span v-for="({ d, style }, piece) in PIECES" :key="piece" :style>
      <svg viewBox="0 0 100 100">
        <g v-if="chips">
          <circle cx="50" cy="50" r="50" />
          <circle class="spots" cx="50" cy="50" r="42" pathLength="80" />
        </g>
        <path v-else :d />
      </svg>
    </span>
  </div>
</template>

<style scoped>
.burst {
  position: absolute;
  top: 50%;
  left: 50%;
  z-index: 3;
}

span {
  position: absolute;
  display: grid;
  width: calc(var(--reach) * 4.5vh);
  margin: -2vh;
  opacity: 0;
  fill: var(--brass);
  animation: thrown 1100ms var(--delay) cubic-bezier(0.1, 0.7, 0.3, 1);
}

.chips span {
  animation-delay: calc(var(--before-paying) + var(--delay));
}

span:nth-child(3n) {
  fill: var(--ivory);
}

.spots {
  fill: none;
  stroke: var(--claret);
  stroke-dasharray: 4 6;
  stroke-width: 16;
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
      calc(sin(var(--angle)) * (7vh + var(--reach) * 12vh) + 6vh);
    rotate: calc(var(--reach) * 300deg - 220deg);
  }
}
</style>
