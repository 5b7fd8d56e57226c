<script setup lang="ts">
import { ref } from 'vue';
import type { Standing } from '../../../electron/contract/guests/standings.ts';
import DialogFrame from '../dialogs/DialogFrame.vue';
import GuestFinder from './GuestFinder.vue';

const props = defineProps<{
  title: string;
  detail: string;
  start?: string;
  except?: string;
  picked: (guest: Standing) => void;
}>();
const refusal = ref<string | null>(null);

function take(guest: Standing): boolean {
  props.picked(guest);
  return true;
}
</script>

<template>
  <DialogFrame :refusal :title :detail :width="36">
    <GuestFinder v-model:refusal="refusal" :take :start :except :rows="5" />
  </DialogFrame>
</template>
