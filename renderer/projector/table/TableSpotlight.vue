<script setup lang="ts">
import { computed } from 'vue';
import type { Beat, FeltView } from '../../../electron/contract/table/felt-view.ts';
import CardFan from '../../ui/CardFan.vue';
import type { Call } from '../../ui/closing.ts';
import FitText from '../../ui/FitText.vue';
import { findHandAwaitingCard, findHandJustDealt, findHandToPlay } from '../../ui/hand-in-play.ts';
import { totalWords } from '../../ui/hand-words.ts';
import { m } from '../../ui/messages.ts';
import SuitBurst from '../SuitBurst.vue';
import { announceBeat, announceTable } from './announcement.ts';
import CallWords from './CallWords.vue';

const { felt, beat, call } = defineProps<{
  felt: FeltView;
  beat: Beat | null;
  call: Call | null;
}>();
const inPlay = computed(() =>
  beat ? findHandJustDealt(beat) : (findHandToPlay(felt) ?? findHandAwaitingCard(felt)),
);
const news = computed(() => (beat ? announceBeat(beat) : announceTable(felt, call)));
const cheer = computed(() =>
  beat
    ? beat.kind === 'blackjack'
    : felt.phase === 'results' && (felt.dealer.bust || Boolean(felt.final?.winners)),
);
const boxWords = computed(() => {
  if (!inPlay.value) return '';
  const { box, place } = inPlay.value;
  const [hands, whose] = [box.hands.length, { box: box.number }];
  if (hands > 1)
    return `${m.projector_table_box(whose)} · ${m.common_hand_of({ hand: place, hands })}`;
  if (inPlay.value.hand.bust) return m.projector_table_box_is_bust(whose);
  return beat ? m.projector_table_box(whose) : m.projector_table_box_to_play(whose);
});
</script>

<template>
  <section
    v-if="inPlay"
    :key="`${boxWords} ${inPlay.hand.cards.length}`"
    class="plate playing flex-row"
    :aria-label="m.projector_table_hand_in_play()"
  >
    <div class="who">
      <FitText class="whose" :text="boxWords" />
      <strong><FitText :text="inPlay.box.guest?.name ?? ''" :floor="0.6" dir="auto" /></strong>
    </div>
    <div class="cards">
      <CardFan
        :cards="inPlay.hand.cards"
        :places="9"
        :step="inPlay.hand.cards.length > 2 ? 0.43 : 1.04"
      />
    </div>
    <b class="total" :class="{ bust: inPlay.hand.bust }">{{ totalWords(inPlay.hand) }}</b>
  </section>
  <section
    v-else
    :key="cheer ? news.detail : ''"
    class="plate news one-column"
    :class="{ cheer, fanfare: cheer || (!beat && felt.dealer.blackjack) }"
    :aria-label="m.projector_table_announcement()"
  >
    <SuitBurst v-if="cheer" :chips="!beat" />
    <CallWords :words="news.headline" />
    <p><FitText :text="news.detail" /></p>
  </section>
</template>

<style scoped>
.plate {
  width: max-content;
  padding: 0 5.5vh;
  border: calc(var(--line) * 1.6) solid var(--brass);
  border-radius: 10vh;
  outline: 1px solid var(--brass-faint);
  outline-offset: -1vh;
  background: var(--night);
  box-shadow: 0 0.8vh 2.4vh rgb(0 0 0 / 40%);
}
.playing {
  --card-width: calc(var(--spotlight-height) * 0.86);
  gap: 3vh;
}
.who {
  flex: 0 3 auto;
  min-width: 23vh;
  color: var(--brass);
  font-size: 3vh;
  font-weight: 600;
  text-align: center;
}
.whose {
  letter-spacing: 0.04em;
  text-transform: uppercase;
}
strong {
  display: block;
  color: var(--ivory);
  font-size: calc(var(--spotlight-height) * 0.5);
}
.cards {
  z-index: 1;
  min-width: 0;
}
.total {
  flex: none;
  min-width: 14vh;
  padding-bottom: 0.06em;
  color: var(--brass);
  font-size: calc(var(--spotlight-height) * 0.86);
  line-height: 1;
  text-align: center;
  white-space: nowrap;
  word-spacing: -0.1em;
}
.bust {
  color: var(--rose);
}
.fanfare {
  animation: fanfare 900ms ease-out;
}
@keyframes fanfare {
  25% {
    scale: 1.16;
  }
}
.news {
  align-content: center;
  min-width: 64vh;
  text-align: center;
}
h2 {
  font-size: calc(var(--spotlight-height) * 0.44);
}
p {
  font-size: calc(var(--spotlight-height) * 0.26);
}

.cheer {
  outline-color: var(--brass-line);
  background: var(--brass-plate);
  color: var(--ink);
  font-weight: 700;
}

.cheer h2 {
  color: inherit;
}
</style>
