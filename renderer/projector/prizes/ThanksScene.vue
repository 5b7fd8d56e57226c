<script setup lang="ts">
import { computed } from 'vue';
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import FitText from '../../ui/FitText.vue';
import { winnersWords } from '../../ui/sentences.ts';
import { m } from '../../ui/messages.ts';
import { titleWords } from '../../ui/prize-words.ts';
import { askFeatures } from '../features.ts';
import SponsorLogos from '../SponsorLogos.vue';
import ConfettiFall from '../stage/ConfettiFall.vue';
import StageFrame from '../stage/StageFrame.vue';
import ThankedNames from '../stage/ThankedNames.vue';

defineProps<{ view: SceneOf<'thanks'> }>();

const thanks = computed(() => askFeatures((feature) => feature.thanks?.()));
</script>

<template>
  <StageFrame>
    <ConfettiFall />
    <div class="thanks one-column" :class="{ bare: view.winners.length === 0, detailed: thanks }">
      <div v-if="thanks" :aria-label="thanks.label">
        <h2 class="display"><FitText :text="thanks.heading" :floor="0.5" /></h2>
        <p><FitText :text="thanks.detail" :floor="0.5" /></p>
      </div>
      <h2 v-else class="display"><FitText :text="m.projector_thank_you()" :floor="0.5" /></h2>
      <ul v-if="view.winners.length > 0" :aria-label="m.projector_the_winners()">
        <li v-for="(won, index) in view.winners" :key="index" class="winner grid-row">
          <small class="display"
            ><FitText
              :text="
                won.for.kind === 'champion' ? m.projector_champion_title() : titleWords(won.for)
              "
              :floor="0.6"
          /></small>
          <FitText
            :text="winnersWords(won)"
            :lines="index > 0 ? 2 : 1"
            :floor="index > 0 ? 0.6 : 0.35"
            whole
            dir="auto"
          />
        </li>
      </ul>
      <ThankedNames
        v-if="view.thanked.length > 0"
        :key="view.thanked.length"
        :names="view.thanked"
        :lines="1"
      />
      <SponsorLogos
        :sponsors="view.sponsors"
        :rows="view.winners.length === 0 && view.sponsors.length > 4 ? 2 : 1"
      />
    </div>
  </StageFrame>
</template>

<style scoped>
.thanks {
  --logo-height: 12vh;
  --sponsors-width: 92vw;

  flex: 1;
  align-content: center;
  gap: 2.6vh;
}
h2 {
  font-size: 8vh;
}
.bare {
  --logo-height: 18vh;

  gap: 6vh;
}
.bare h2 {
  font-size: 13vh;
}
ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1.6vh 1vw;
}
li {
  flex: 1 1 17.5vw;
  grid-template: auto 1fr / minmax(0, 1fr);
  min-width: 0;
  max-width: 34vw;
  height: 17vh;
  padding: 1.2vh 0.8vw;
  border: 0.25vh solid var(--brass-line);
  border-radius: 2vh;
  background: var(--night);
  font-size: 4.8vh;
  font-weight: 700;
}
small {
  font-size: min(3vh, 1.6vw);
}
li:first-child {
  flex-basis: 70vw;
  max-width: 70vw;
  height: 21vh;
  margin: 0 10vw;
  padding-inline: 3vw;
  background: var(--brass-plate);
  color: var(--ink);
  font-size: 12vh;
}
li:first-child small {
  color: inherit;
  font-size: 4vh;
}
p {
  font-size: 4.5vh;
}
.bare p {
  font-size: 6vh;
}
.detailed:not(.bare) {
  --logo-height: 10vh;

  gap: 1.8vh;
}
.detailed:not(.bare) h2 {
  font-size: 11vh;
}
.detailed li:first-child {
  height: 17vh;
  font-size: 9vh;
}
</style>
