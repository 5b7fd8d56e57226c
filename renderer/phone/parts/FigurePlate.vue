<script setup lang="ts">
defineProps<{ name: string; value?: string; help: readonly string[] }>();
</script>

<template>
  <section class="plate stack" :aria-label="name">
    <div class="top spread">
      <h3 class="display">{{ name }}</h3>
      <b>{{ value }}</b>
    </div>
    <p class="quiet small">{{ help.join(' ') }}</p>
    <slot />
  </section>
</template>

<style scoped>
.plate {
  gap: 0.35em;
}
.top {
  flex-wrap: wrap;
}
b {
  font-size: 1.5em;
  line-height: 1;
}
</style>
