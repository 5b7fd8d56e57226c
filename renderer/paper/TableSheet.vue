<script setup lang="ts">
// The sheet is lines and type on white, so that an office's black-and-white printer does it justice.
import { wiFiCodeFor } from '../../electron/contract/crowd/codes.ts';
import type { TableSheet } from '../../electron/contract/exports/papers.ts';
import BrandMark from '../ui/BrandMark.vue';
import LogoCard from '../ui/LogoCard.vue';
import { m } from '../ui/messages.ts';
import QrCode from '../ui/QrCode.vue';
import { bold } from './bold.ts';
import BoldText from './BoldText.vue';
import { aboutRoulette, howToPlay, invitation } from './table-sheet-words.ts';

const { paper } = defineProps<{ paper: TableSheet }>();

const { title, logo, wifi, address, cause } = paper;
const hasLongWiFi = wifi && wifi.network.length + wifi.password.length > 48;
const roulette = aboutRoulette(paper);
const sellsChips = cause?.packages.some(({ chips }) => chips > 0);
</script>

<template>
  <article class="flex-column" :class="{ roomy: !cause }">
    <header class="flex-column">
      <LogoCard v-if="logo" :logo />
      <BrandMark v-else />
      <h1 class="display" :class="{ long: title.length > 24 }" dir="auto">{{ title }}</h1>
      <p>{{ invitation(paper) }}</p>
    </header>

    <section class="joining">
      <figure v-if="wifi">
        <h2 class="display">{{ m.paper_join_wifi() }}</h2>
        <QrCode :text="wiFiCodeFor(wifi)" />
        <figcaption :class="{ long: hasLongWiFi }">
          <p>
            <b dir="auto">{{ wifi.network }}</b>
          </p>
          <p v-if="wifi.password">
            <BoldText :text="m.paper_password({ password: bold(wifi.password) })" direction="ltr" />
          </p>
          <p v-else>{{ m.paper_no_password() }}</p>
        </figcaption>
      </figure>
      <figure>
        <h2 class="display">{{ wifi ? m.paper_scan_to_play() : m.paper_join_then_scan() }}</h2>
        <QrCode :text="address" />
        <figcaption>
          <p>
            <b>{{ address.replace(/^http:\/\/|\/$/g, '') }}</b>
          </p>
          <p>
            {{ paper.needsCodes ? m.paper_then_code() : m.paper_then_name() }}
          </p>
        </figcaption>
      </figure>
      <small>{{ m.paper_stay_connected() }}</small>
    </section>

    <section>
      <h2 class="display ruled">{{ m.paper_how_to_play() }}</h2>
      <ul class="steps">
        <li v-for="[heading, words] in howToPlay(paper)" :key="heading">
          <h3>{{ heading }}</h3>
          {{ words }}
        </li>
      </ul>
      <p v-if="roulette" class="roulette">
        <b>{{ roulette[0] }}</b> {{ roulette[1] }}
      </p>
    </section>

    <section v-if="cause">
      <h2 class="display ruled">
        {{ sellsChips ? m.paper_more_chips() : m.paper_give_tonight() }}
      </h2>
      <slot />
    </section>

    <small>{{
      paper.isForChips || sellsChips ? m.paper_no_cash_value() : m.paper_points_no_cash_value()
    }}</small>
  </article>
</template>

<style scoped>
article {
  --card-width: 9mm;
  --logo-width: 60mm;
  --logo-height: 18mm;
  --code: 54mm;

  justify-content: space-between;
  gap: 2mm;
  height: 254mm;
  padding: 8mm 9mm 5mm;
  border: 1.4mm double var(--gilt);
  font-size: 11pt;
  line-height: 1.22;
  text-align: center;
  text-wrap: balance;
  overflow-wrap: anywhere;
}

.roomy {
  --card-width: 12mm;
  --logo-height: 24mm;
  --code: 68mm;

  padding-top: 12mm;
  font-size: 13pt;
}

header {
  align-items: center;
  gap: 2mm;
}

/* A shadow would be printed as a picture. */
header :deep(.card) {
  outline: 0.2mm solid var(--pencil);
  box-shadow: none;
}

.display {
  color: var(--felt);
}

h1 {
  font-size: 2.6em;
  line-height: 1.1;
}

h1.long {
  font-size: 1.75em;
}

h2 {
  font-size: 1.35em;
}

h3 {
  font-size: 1.15em;
}

small {
  color: var(--pencil);
  font-size: 0.88em;
}

/* The codes stand well apart, so that a camera sees one at a time. */
.joining {
  display: flex;
  flex-wrap: wrap;
  gap: 2mm 8mm;
}

figure {
  flex: 1 1 0;
  min-width: 0;
}

figure svg {
  display: block;
  width: var(--code);
  margin: auto;
}

figcaption :deep(b) {
  font-size: 1.15em;
  white-space: pre-wrap;
}

figcaption.long {
  font-size: 8.5pt;
}

.joining small {
  width: 100%;
}

.ruled {
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  gap: 4mm;
  margin-bottom: 2mm;
}

.ruled::before,
.ruled::after {
  border-top: 0.3mm solid var(--gilt);
  content: '';
}

.steps {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 6mm;
}
.roulette {
  margin-top: 2mm;
  text-align: center;
}
.roulette b {
  margin-right: 1.5mm;
}
</style>
