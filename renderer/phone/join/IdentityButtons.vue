<script setup lang="ts">
// With these a guest puts right who the phone takes them for.
import { ref } from 'vue';
import type { PhoneReply, PhoneRequest } from '../../../electron/contract/crowd/phone-requests.ts';
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import { forgetCode, send } from '../connection.ts';
import { createAttempt } from '../parts/attempt.ts';
import BottomSheet from '../../handheld/BottomSheet.vue';
import MessageLine from '../../handheld/MessageLine.vue';
import CodeForm from './CodeForm.vue';
import NameForm from './NameForm.vue';
import { JOIN } from './words.ts';

defineProps<{ own: OwnView }>();

const sheet = ref<'name' | 'card' | 'not-me' | null>(null);
const { message, make } = createAttempt<PhoneRequest>(send);

const correctName = (name: string): Promise<PhoneReply> => send({ type: 'name', name });

async function leave(): Promise<void> {
  if (await make({ type: 'not-me' })) forgetCode();
}
</script>

<template>
  <div class="identity">
    <button
      v-if="own.state === 'unconfirmed' || own.state === 'waiting'"
      class="button"
      @click="sheet = 'name'"
    >
      {{ JOIN.correctName }}
    </button>
    <button class="button" @click="sheet = 'card'">{{ JOIN.enterCard }}</button>
    <button v-if="own.state !== 'removed'" class="button" @click="sheet = 'not-me'">
      {{ JOIN.notMe }}
    </button>

    <BottomSheet v-if="sheet === 'name'" :heading="JOIN.correctName" @close="sheet = null">
      <NameForm
        :initial="own.name"
        :action="JOIN.saveName"
        :deliver="correctName"
        @done="sheet = null"
      />
    </BottomSheet>
    <BottomSheet v-else-if="sheet === 'card'" :heading="JOIN.cardHeading" @close="sheet = null">
      <p>{{ own.state === 'unconfirmed' ? JOIN.cardHelp : JOIN.otherCardHelp }}</p>
      <CodeForm @done="sheet = null" />
    </BottomSheet>
    <BottomSheet v-else-if="sheet === 'not-me'" :heading="JOIN.notMe" @close="sheet = null">
      <p>{{ JOIN.notMeHelp(own.name) }}</p>
      <MessageLine :message />
      <button class="button main" @click="leave">{{ JOIN.leave }}</button>
      <button class="button" @click="sheet = null">{{ JOIN.stay }}</button>
    </BottomSheet>
  </div>
</template>

<style scoped>
.identity {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  font-size: 0.9em;
}
.button {
  flex: 1 1 5.5em;
}
</style>
