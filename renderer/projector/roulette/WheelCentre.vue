<script setup lang="ts">
// The middle of the wheel has the number that came up or, while bets are taken, the code to join by.
import type { Pocket } from '../../../electron/contract/roulette/rules.ts';
import FitText from '../../ui/FitText.vue';
import { m } from '../../ui/messages.ts';
import JoinCode from '../room-round/JoinCode.vue';
import { colourAndParityWords } from './words.ts';

defineProps<{ pocket: Pocket | null; address: string | null; hasMoved: boolean }>();
</script>

<template>
  <p
    v-if="pocket !== null"
    class="disc result one-column"
    role="status"
    :aria-label="m.projector_spin_winning_number()"
  >
    <b class="brass-text">{{ pocket }}</b>
    <FitText :text="colourAndParityWords(pocket)" :floor="0.55" />
  </p>
  <div v-else-if="address" class="disc invitation">
    <JoinCode
      :address
      :words="hasMoved ? m.projector_room_scan_new_code() : m.projector_room_scan_to_play()"
    />
  </div>
</template>

<style scoped>
.disc {
  position: absolute;
  align-content: center;
  border: 0.7cqw solid var(--brass);
  border-radius: 50%;
  background: var(--night);
}
.result {
  inset: 24.7%;
  padding: 0 6cqw 3cqw;
  font-size: 6.6cqw;
  font-weight: 600;
  text-align: center;
}
b {
  font-size: 29cqw;
  font-variant-numeric: normal;
  line-height: 0.98;
}
.invitation {
  --code-words: 5.6cqw;

  inset: 16.6%;
}
.invitation .join-code {
  width: 42cqw;
  margin: 4cqw auto 0;
  padding: 0;
  border: 0;
  background: none;
}
</style>
