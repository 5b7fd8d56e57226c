<script setup lang="ts">
import { BadgeCheck, KeyRound } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { codeAsTyped } from '../../../electron/contract/crowd/codes.ts';
import { INVITATION, LONGEST_TYPED_NAME } from '../../../electron/contract/limits.ts';
import CodeField from '../../handheld/CodeField.vue';
import MessageLine from '../../handheld/MessageLine.vue';
import NameField from '../../handheld/NameField.vue';
import NoticeScreen from '../../handheld/NoticeScreen.vue';
import { isTurnedDown } from '../../handheld/staff-link.ts';
import { isOn, link } from '../connection.ts';
import { becomeScreen } from './screen.ts';
import { JOIN } from './words.ts';

const { invitation } = defineProps<{ invitation: string | null }>();
defineEmits<{ stay: [] }>();

const code = ref(invitation ?? '');
const name = ref('');
const needsName = ref(false);
const isSending = ref(false);
const problem = ref<string | null>(null);
const hasEnded = computed(() => link.isEnded.value && !invitation && !needsName.value);
const notice = computed(() => {
  if (needsName.value) return { icon: BadgeCheck, heading: JOIN.welcome, words: JOIN.askForName };
  return hasEnded.value
    ? { icon: KeyRound, heading: JOIN.ended, words: JOIN.endedAdvice }
    : { icon: KeyRound, heading: JOIN.heading, words: JOIN.askForCode };
});

function findMistake(): string | null {
  if (codeAsTyped(code.value).length !== INVITATION.letters) return JOIN.codeIncomplete;
  return needsName.value && !name.value.trim() ? JOIN.nameMissing : null;
}

/** The code goes first with no name, which is all that a screen has to send. */
async function submit(): Promise<void> {
  problem.value = findMistake();
  if (problem.value || isSending.value) return;
  isSending.value = true;
  const volunteer = needsName.value ? name.value.trim() : '';
  const reply = await link.join(codeAsTyped(code.value), volunteer).catch(() => null);
  isSending.value = false;
  if (!reply) problem.value = JOIN.noAnswer;
  else if (reply.ok) return volunteer ? undefined : becomeScreen();
  else if ('refusal' in reply) problem.value = reply.refusal.message;
  else if (isTurnedDown(reply, 'name-needed')) needsName.value = true;
  else if (isTurnedDown(reply, 'wrong-invitation'))
    [problem.value, needsName.value] = [JOIN.wrongCode, false];
  else problem.value = JOIN.noAnswer;
}

if (invitation) watch(isOn, () => void submit(), { once: true });
</script>

<template>
  <NoticeScreen v-bind="notice">
    <template #controls>
      <form class="stack" @submit.prevent="submit">
        <MessageLine :message="problem ? { tone: 'trouble', lead: problem } : null" />
        <NameField
          v-if="needsName"
          v-model="name"
          :maxlength="LONGEST_TYPED_NAME"
          :label="JOIN.name"
          autocomplete="given-name"
        />
        <CodeField
          v-else
          v-model="code"
          maxlength="16"
          :label="JOIN.code"
          :placeholder="JOIN.codeShape"
        />
        <button class="button main" :disabled="!isOn || isSending">
          {{ needsName ? JOIN.start : JOIN.next }}
        </button>
      </form>
      <button v-if="link.key.value" class="other-way" @click="$emit('stay')">
        {{ JOIN.keepJob }}
      </button>
      <a v-else-if="hasEnded" class="other-way centred-row" href="/">{{ JOIN.playAsGuest }}</a>
    </template>
  </NoticeScreen>
</template>

<style scoped>
.other-way {
  min-height: var(--tap);
  color: var(--brass);
  text-decoration: underline;
  text-underline-offset: 0.2em;
}
</style>
