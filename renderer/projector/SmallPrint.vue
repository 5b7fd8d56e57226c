<template>
  <p class="small-print">Chips have no cash value</p>
</template>

<style scoped>
.small-print {
  color: var(--mist);
  font-size: 2.4vmin;
  letter-spacing: 0.03em;
}
</style>
