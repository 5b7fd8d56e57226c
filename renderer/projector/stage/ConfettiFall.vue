<script setup lang="ts">
// Confetti is thrown once and then hangs at the sides, where it covers no name in a photograph.
const COLOURS = [
  'var(--brass)',
  'var(--ivory)',
  '#dfb660',
  'var(--rose)',
  'var(--brass)',
  '#c8324a',
];

/** The pieces are scattered evenly from 0 to 1, in the same way every time. */
const scatter = (piece: number, step: number): number => (piece * step) % 1;

const PIECES = Array.from({ length: 110 }, (_, piece) => {
  const side = piece % 2 === 0 ? -1 : 1;
  return {
    '--x': `${side * (50 - 24 * scatter(piece, 0.754_877) ** 1.8)}vw`,
    '--y': `${100 * scatter(piece, 0.569_84) - 52}vh`,
    '--turn': `${1440 * scatter(piece, 0.618_034) - 720}deg`,
    '--size': `${0.9 + 1.3 * scatter(piece, 0.414_214)}vh`,
    background: COLOURS[(piece % 11) % COLOURS.length],
    borderRadius: piece % 5 === 0 ? '50%' : undefined,
    animationDelay: `${(piece % 7) * 40}ms`,
  };
});
</script>

<template>
  <div class="confetti fills" aria-hidden="true">
    <i v-for="(style, piece) in PIECES" :key="piece" :style />
  </div>
</template>

<style scoped>
.confetti {
  z-index: -1;
  overflow: hidden;
}
i {
  position: absolute;
  top: 50%;
  left: 50%;
  width: var(--size);
  height: calc(var(--size) * 1.9);
  opacity: 0.85;
  transform: translate(var(--x), var(--y)) rotate(var(--turn)) rotateX(var(--turn));
  animation: thrown 7s backwards;
}
@keyframes thrown {
  from {
    opacity: 0;
    transform: translate(0, 10vh) rotate(0) rotateX(0);
    animation-timing-function: cubic-bezier(0.1, 0.8, 0.3, 1);
  }
  2% {
    opacity: 1;
  }
  18% {
    transform: translate(calc(var(--x) * 0.85), calc(var(--y) - 28vh))
      rotate(calc(var(--turn) * 0.4)) rotateX(0);
    animation-timing-function: ease-in-out;
  }
}
</style>
