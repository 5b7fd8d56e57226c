<script setup lang="ts">
import { computed, ref } from 'vue';
import type { RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import { codeWasRefused, joinByName } from '../connection.ts';
import FittedScreen from '../../handheld/FittedScreen.vue';
import HandOfCards from '../parts/HandOfCards.vue';
import MessageLine from '../../handheld/MessageLine.vue';
import { m } from '../../ui/messages.ts';
import CodeForm from './CodeForm.vue';
import NameForm from './NameForm.vue';

const { room } = defineProps<{ room: RoomView }>();

const hasCard = ref(false);
/** A code that is typed here has its refusal beside its field, so only a scanned one is reported above. */
const hasTried = ref(false);
const isByCode = computed(() => room.needsCodes || hasCard.value);
const invitation = computed(() => {
  if (isByCode.value) return m.phone_join_by_code();
  return room.mode === 'chips' ? m.phone_join_for_chips() : m.phone_join_for_points();
});
</script>

<template>
  <FittedScreen :label="m.phone_join_heading()">
    <div class="welcome flex-column">
      <HandOfCards class="cards" :cards="['TH', 'AS']" aria-hidden="true" />
      <h2 class="heading">{{ m.phone_join_heading() }}</h2>
      <p>{{ invitation }}</p>
    </div>
    <template #controls>
      <MessageLine
        v-if="codeWasRefused && !hasTried"
        :message="{ tone: 'trouble', lead: m.phone_refusal({ why: 'unknown-code' }) }"
      />
      <CodeForm v-if="isByCode" @submit="hasTried = true" />
      <NameForm
        v-else
        :action="m.phone_join_in()"
        :deliver="joinByName"
        @submit="hasTried = true"
      />
      <button v-if="!room.needsCodes" class="other-way" @click="hasCard = !hasCard">
        {{ hasCard ? m.phone_join_have_no_card() : m.phone_join_have_card() }}
      </button>
    </template>
  </FittedScreen>
</template>

<style scoped>
.welcome {
  flex: 1 0 auto;
  justify-content: center;
  gap: var(--gap);
  padding-bottom: var(--gap);
  text-align: center;
}
.cards {
  flex: 1;
  min-height: 2.5em;
  max-height: 9.5em;
  margin-bottom: var(--gap);
}
.heading {
  font-size: 1.8em;
}
p {
  max-width: 14em;
  margin: 0 auto;
  font-size: 1.1em;
}
.other-way {
  color: var(--brass);
  text-decoration: underline;
  text-underline-offset: 0.2em;
}
</style>
