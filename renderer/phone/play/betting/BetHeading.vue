<script setup lang="ts">
defineProps<{ heading: string; note: string }>();
</script>

<template>
  <div class="top spread">
    <h2 class="heading">{{ heading }}</h2>
    <p class="quiet small">{{ note }}</p>
  </div>
</template>

<style scoped>
.top {
  flex-wrap: wrap;
}
</style>
