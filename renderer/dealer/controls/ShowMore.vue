<script setup lang="ts">
import BigButton from './BigButton.vue';

const limit = defineModel<number>({ required: true });
</script>

<template>
  <BigButton class="more" label="Show more" @click="limit *= 2" />
</template>

<style scoped>
.more {
  margin: 0.6rem auto;
}
</style>
