<script setup lang="ts">
import { ref } from 'vue';
import { CODE_LENGTH, codeAsTyped } from '../../../electron/contract/crowd/codes.ts';
import { joinByCode } from '../connection.ts';
import { createAttempt } from '../parts/attempt.ts';
import CodeField from '../../handheld/CodeField.vue';
import MessageLine from '../../handheld/MessageLine.vue';
import { m } from '../../ui/messages.ts';

const emit = defineEmits<{ done: [] }>();

const typed = ref('');
const isIncomplete = ref(false);
const { pending, message, make } = createAttempt(joinByCode);

async function submit(): Promise<void> {
  isIncomplete.value = codeAsTyped(typed.value).length !== CODE_LENGTH;
  if (!isIncomplete.value && pending.value === null && (await make(typed.value))) emit('done');
}
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <MessageLine
      :message="isIncomplete ? { tone: 'trouble', lead: m.phone_join_code_incomplete() } : message"
    />
    <CodeField
      v-model="typed"
      maxlength="20"
      :label="m.phone_join_code()"
      placeholder="XXXX-XXXX-XXXX"
      @input="isIncomplete = false"
    />
    <button class="button main">
      {{ pending === null ? m.phone_join_use_code() : m.phone_join_one_moment() }}
    </button>
  </form>
</template>

<style scoped>
input {
  font-size: clamp(16px, 1.2em, 7vw);
}
</style>
