<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue';
import type { PhoneReply } from '../../../electron/contract/crowd/phone-requests.ts';
import { LONGEST_TYPED_NAME } from '../../../electron/contract/limits.ts';
import { createAttempt } from '../parts/attempt.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import { JOIN } from './words.ts';

const { initial = '', deliver } = defineProps<{
  initial?: string;
  action: string;
  deliver: (name: string) => Promise<PhoneReply>;
}>();
const emit = defineEmits<{ done: [] }>();

const name = ref(initial);
const isMissing = ref(false);
const field = useTemplateRef('field');
const { pending, message, make } = createAttempt((typed: string) => deliver(typed));

async function submit(): Promise<void> {
  isMissing.value = name.value.trim() === '';
  if (isMissing.value) field.value?.focus();
  else if (pending.value === null && (await make(name.value.trim()))) emit('done');
}
onMounted(() => field.value?.focus());
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <MessageLine :message="isMissing ? { tone: 'trouble', lead: JOIN.nameMissing } : message" />
    <input
      ref="field"
      v-model="name"
      class="field"
      dir="auto"
      :maxlength="LONGEST_TYPED_NAME"
      :aria-label="JOIN.name"
      :placeholder="JOIN.name"
      autocomplete="name"
      autocapitalize="words"
      spellcheck="false"
      enterkeyhint="go"
      @input="isMissing = false"
    />
    <button class="button main">{{ pending === null ? action : JOIN.joining }}</button>
  </form>
</template>
