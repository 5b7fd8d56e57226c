<script setup lang="ts">
import BigButton from '../controls/BigButton.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';
import { useDialogs } from '../stores/dialogs.ts';

defineProps<{ typed: string; choices: readonly { words: string; take: () => unknown }[] }>();
const dialogs = useDialogs();
</script>

<template>
  <DialogFrame title="Which amount?" :detail="`“${typed}” can be read in two ways.`">
    <div class="equal-columns">
      <BigButton
        v-for="{ words, take } in choices"
        :key="words"
        look="ivory"
        :label="words"
        @click="(dialogs.close(), take())"
      />
    </div>
  </DialogFrame>
</template>
