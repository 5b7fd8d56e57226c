<template>
  <div class="working" role="progressbar" aria-label="Working"><i /></div>
</template>

<style scoped>
/* The bar lies along the top of its parent, and shows only once the wait can be felt. */
.working {
  position: absolute;
  inset: 0 0.75rem auto;
  height: 0.25rem;
  overflow: hidden;
}

i {
  display: block;
  width: 30%;
  height: 100%;
  background: var(--brass);
  translate: -100%;
  animation: across 1200ms 400ms infinite linear;
}

@keyframes across {
  to {
    translate: 340%;
  }
}
</style>
