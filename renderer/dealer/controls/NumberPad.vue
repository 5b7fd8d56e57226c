<script setup lang="ts">
import { Delete } from '@lucide/vue';
import BigButton from './BigButton.vue';

const { extra = '00' } = defineProps<{ extra?: string }>();
const typed = defineModel<string>({ required: true });
</script>

<template>
  <!-- The pad is for fingers; the keyboard keeps typing into the field. -->
  <div class="pad" @mousedown.prevent>
    <BigButton
      v-for="digits in [...'123456789', extra, '0']"
      :key="digits"
      :label="digits"
      tabindex="-1"
      @click="typed += digits"
    />
    <BigButton
      :icon="Delete"
      aria-label="Rub out"
      tabindex="-1"
      @click="typed = typed.slice(0, -1)"
    />
  </div>
</template>

<style scoped>
.pad {
  --button-text: 1.7rem;
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.4rem;
}
</style>
