<script setup lang="ts">
import { Coins, Crown, Martini, MoonStar, Spade, Ticket, Trophy } from '@lucide/vue';
import { computed } from 'vue';
import type { OwnView, RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import NoticeScreen from '../../handheld/NoticeScreen.vue';
import { figure, listWords } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { isolateName } from '../../ui/sentences.ts';
import { askFeatures, ChipsOffer } from '../features.ts';
import PrizePlate from './PrizePlate.vue';
import { momentWords, ownFigures, prizeTitle } from './words.ts';

const { room, own } = defineProps<{ room: RoomView; own: OwnView | null; mayBet: boolean }>();
defineEmits<{ bet: [] }>();

const ICONS = {
  play: Spade,
  welcome: Spade,
  break: Martini,
  counting: Coins,
  finalists: Crown,
  raffle: Ticket,
  prizes: Trophy,
  goodnight: MoonStar,
};

const headline = computed(() => askFeatures((feature) => feature.headline?.(room)));
const prizes = computed(() =>
  ['raffle', 'prizes', 'goodnight'].includes(room.moment.kind) ? (own?.prizes ?? []) : [],
);
const latest = computed(() => {
  const announced = 'latest' in room.moment ? room.moment.latest : null;
  const isOwnAlone =
    prizes.value.length > 0 && announced?.names.every((name) => name === own?.name);
  return isOwnAlone ? null : announced;
});
const figures = computed(() =>
  own ? ownFigures(own, room.mode === 'chips' || own.state === 'confirmed') : [],
);

const notice = computed(() => {
  const { moment } = room;
  if (prizes.value.length > 0 && moment.kind !== 'goodnight')
    return { icon: Trophy, heading: m.phone_prize_you_won() };
  return { icon: ICONS[moment.kind], ...momentWords(moment) };
});
</script>

<template>
  <NoticeScreen v-bind="notice">
    <PrizePlate v-if="prizes.length > 0" :prizes />
    <p v-if="headline && room.moment.kind === 'goodnight'" class="brass-text">
      {{ headline }}
    </p>
    <template v-if="latest || own" #controls>
      <p v-if="latest" class="latest plate" role="status">
        <small class="quiet">{{ m.phone_prize_latest({ prize: prizeTitle(latest) }) }}</small>
        <b class="two-lines">{{ listWords(latest.names.map(isolateName)) }}</b>
        <bdi v-if="latest.prize" class="brass-text">{{ latest.prize }}</bdi>
      </p>
      <dl v-if="figures.length > 0" class="figures plate side-by-side must-fit">
        <div v-for="{ name, value } in figures" :key="name">
          <dt class="quiet small">{{ name }}</dt>
          <dd class="brass-text">{{ value }}</dd>
        </div>
      </dl>
      <p v-if="mayBet && own?.bet" class="staked">
        {{ m.phone_moment_bet_stays_on({ amount: figure(own.bet.amount) }) }}
      </p>
      <ChipsOffer v-if="room.moment.kind === 'break'" />
      <button v-if="mayBet" class="button main" @click="$emit('bet')">
        {{ own?.bet ? m.phone_moment_see_bet() : m.phone_moment_bet_now() }}
      </button>
    </template>
  </NoticeScreen>
</template>

<style scoped>
.latest,
.figures,
.staked {
  text-align: center;
  overflow-wrap: break-word;
}
.latest b {
  font-size: 1.3em;
}
dd {
  padding: 0 0.12em;
  font-size: 1.4em;
  font-weight: 700;
}
</style>
