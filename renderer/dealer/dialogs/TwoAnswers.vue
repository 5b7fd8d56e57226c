<script setup lang="ts">
import BigButton from '../controls/BigButton.vue';

defineProps<{
  yes: string;
  no: string;
  /** When the question is grave, Enter means no. */
  grave?: boolean;
}>();
defineEmits<{ yes: []; no: [] }>();
</script>

<template>
  <div class="two-columns">
    <BigButton :label="no" :data-first="grave || undefined" @click="$emit('no')" />
    <BigButton
      :label="yes"
      :look="grave ? 'claret' : 'brass'"
      :data-first="!grave || undefined"
      @click="$emit('yes')"
    />
  </div>
</template>
