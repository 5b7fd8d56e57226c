<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import type { PhoneReply } from '../../../electron/contract/crowd/phone-requests.ts';
import { LONGEST_TYPED_NAME } from '../../../electron/contract/limits.ts';
import { createAttempt } from '../parts/attempt.ts';
import MessageLine from '../../handheld/MessageLine.vue';
import NameField from '../../handheld/NameField.vue';
import { m } from '../../ui/messages.ts';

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
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <MessageLine
      :message="isMissing ? { tone: 'trouble', lead: m.phone_join_name_missing() } : message"
    />
    <NameField
      ref="field"
      v-model="name"
      :maxlength="LONGEST_TYPED_NAME"
      :label="m.phone_join_name()"
      autocomplete="name"
      is-focused
      @input="isMissing = false"
    />
    <button class="button main">{{ pending === null ? action : m.phone_join_one_moment() }}</button>
  </form>
</template>
