<script setup lang="ts">
// With these a guest puts right who the phone takes them for.
import { ref } from 'vue';
import type { PhoneReply, PhoneRequest } from '../../../electron/contract/crowd/phone-requests.ts';
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import { forgetCode, send } from '../connection.ts';
import { createAttempt } from '../parts/attempt.ts';
import BottomSheet from '../../handheld/BottomSheet.vue';
import MessageLine from '../../handheld/MessageLine.vue';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';
import CodeForm from './CodeForm.vue';
import NameForm from './NameForm.vue';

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
      {{ m.phone_join_correct_name() }}
    </button>
    <button class="button" @click="sheet = 'card'">{{ m.phone_join_enter_card() }}</button>
    <button v-if="own.state !== 'removed'" class="button" @click="sheet = 'not-me'">
      {{ m.phone_join_not_me() }}
    </button>

    <BottomSheet
      v-if="sheet === 'name'"
      :heading="m.phone_join_correct_name()"
      @close="sheet = null"
    >
      <NameForm
        :initial="own.name"
        :action="m.phone_join_save_name()"
        :deliver="correctName"
        @done="sheet = null"
      />
    </BottomSheet>
    <BottomSheet v-else-if="sheet === 'card'" :heading="m.phone_join_card()" @close="sheet = null">
      <p>
        {{
          own.state === 'unconfirmed' ? m.phone_join_card_help() : m.phone_join_other_card_help()
        }}
      </p>
      <CodeForm @done="sheet = null" />
    </BottomSheet>
    <BottomSheet
      v-else-if="sheet === 'not-me'"
      :heading="m.phone_join_not_me()"
      @close="sheet = null"
    >
      <p>{{ m.phone_join_not_me_help({ name: isolateName(own.name) }) }}</p>
      <MessageLine :message />
      <button class="button main" @click="leave">{{ m.phone_join_start_again() }}</button>
      <button class="button" @click="sheet = null">{{ m.phone_join_stay() }}</button>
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
  min-width: min-content;
}
</style>
