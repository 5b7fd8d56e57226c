<script setup lang="ts">
import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import FitText from '../../ui/FitText.vue';
import LogoCard from '../../ui/LogoCard.vue';
import { PIPS } from '../../ui/suits.ts';
import { m } from '../../ui/messages.ts';
import { brand } from '../client.ts';
import SponsorLogos from '../SponsorLogos.vue';
import TableRail from '../TableRail.vue';

defineProps<{ view: SceneOf<'break'> }>();
</script>

<template>
  <TableRail :middle="92" :rise="20" />
  <section class="break one-column" :class="{ sponsored: view.sponsors.length > 0 }">
    <header class="centred-row">
      <LogoCard v-if="brand.logo" :logo="brand.logo" />
      <h1 class="display"><FitText :text="brand.title ?? ''" :floor="0.4" /></h1>
    </header>
    <div class="suits centred-row" aria-hidden="true">
      <svg v-for="(d, suit) in PIPS" :key="suit" viewBox="0 0 100 100"><path :d /></svg>
    </div>
    <p>
      <FitText
        :text="view.message ?? m.common_back_soon()"
        :lines="view.sponsors.length > 0 || brand.logo ? 2 : 3"
        :floor="0.4"
        whole
        dir="auto"
      />
    </p>
    <SponsorLogos
      :class="{ many: view.sponsors.length > 4 }"
      :sponsors="view.sponsors"
      :rows="view.sponsors.length > 4 ? 2 : 1"
    />
  </section>
</template>

<style scoped>
.break {
  position: absolute;
  inset: 0 9vw 20vh;
  align-content: center;
  gap: 4vh;
  text-align: center;
}
h1 {
  min-width: 0;
  max-width: 100%;
  font-size: 7vh;
}
.suits {
  gap: 2.5vh;
  fill: var(--brass-line);
}
.suits::before,
.suits::after {
  content: '';
  width: 20vh;
  border-top: 0.25vh solid var(--brass-line);
}
svg {
  width: 4vh;
}
p {
  font-size: 12vh;
  font-weight: 600;
  text-wrap: balance;
}

header {
  --logo-width: 44vw;
  --logo-height: 20vh;

  flex-direction: column;
  gap: 3vh;
}

.sponsored {
  --logo-height: 19vh;

  bottom: 16vh;
  gap: 2vh;
}

.sponsored header {
  --logo-width: 26vw;
  --logo-height: 11vh;

  flex-direction: row;
}

.sponsored p {
  font-size: 8.5vh;
}

.many {
  --logo-height: 12vh;
}
</style>
