<script setup lang="ts">
// The cloth is printed with the rules in force. Lengths are in vh.
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import type { Rules } from '../../../electron/contract/table/rules.ts';
import { m } from '../../ui/messages.ts';
import { oddsWords } from '../../ui/sentences.ts';
import type { Layout } from './layout.ts';

const { rules, layout, final } = defineProps<{ rules: Rules; layout: Layout; final: boolean }>();

/** Every finalist wears a tag, which lifts the cards to where the stripe would be. */
const striped = computed(() => !final || layout.crowded);

const width = computed(() => layout.aspect * 100);
/** A crowded table has room for only one line of print, higher up. */
const stripeMiddle = computed(() => (layout.crowded ? 37 : 51));
const sag = computed(() => layout.rise * 1.5);

function drawArc(lower: number, backward = false): string {
  // Lower arcs are longer, which cuts the stripe's ends square to the curve.
  const overhang = (lower * 4 * sag.value) / (0.89 * width.value);
  const ends = [0.055 * width.value - overhang, 0.945 * width.value + overhang];
  const [from, to] = backward ? ends.toReversed() : ends;
  const y = stripeMiddle.value + lower;
  return `${from} ${y - sag.value}Q${width.value / 2} ${y + sag.value} ${to} ${y - sag.value}`;
}

const payoutWords = computed(() =>
  m.projector_felt_blackjack_pays({ odds: oddsWords(rules.blackjackPays) }),
);
const stripe = computed(() => {
  const on17 = { soft17: rules.dealerHitsSoft17 ? 'hit' : 'stand' } as const;
  return layout.crowded
    ? [m.projector_felt_dealer_on_17(on17), payoutWords.value, m.projector_felt_insurance_pays()]
    : [
        m.projector_felt_draws_to_16(),
        m.projector_felt_insurance_pays(),
        m.projector_felt_and_on_17(on17),
      ];
});
// Cinzel's 1 is a Roman I, so figures are set in the text face.
const splitAtFigures = (words: string): string[] => words.split(/(\d+s?)/);

/** Each of the stripe's three phrases may take this share of the table's width. */
const PHRASE_WIDTH = 0.275;
const print = useTemplateRef('print');

/** The phrases shrink together. Letters past the arc's end are not measured, so it can take several steps. */
function fitStripe(): void {
  const svg = print.value;
  if (!svg) return;
  const phrases = [...svg.querySelectorAll<SVGTextElement>('.phrase')];
  for (
    let size = layout.narrow ? 2.4 : 2.8, excess = Infinity;
    excess > 1 && size > 1;
    size /= 1.01 * excess
  ) {
    svg.style.setProperty('--phrase-size', `${size}px`);
    excess =
      Math.max(...phrases.map((phrase) => phrase.getComputedTextLength())) /
      (PHRASE_WIDTH * width.value);
  }
}

watch([() => stripe.value.join(), width, striped], fitStripe, { flush: 'post' });
onMounted(() => {
  fitStripe();
  document.fonts.addEventListener('loadingdone', fitStripe);
});
onBeforeUnmount(() => document.fonts.removeEventListener('loadingdone', fitStripe));
</script>

<template>
  <svg ref="print" class="print" :viewBox="`0 0 ${width} 100`">
    <path id="headline" :d="`M${drawArc(-3.9)}`" fill="none" />
    <path id="stripe" :d="`M${drawArc(0.9)}`" fill="none" />
    <path v-if="striped" class="stripe" :d="`M${drawArc(-2.3)}L${drawArc(2.3, true)}z`" />
    <text v-if="!layout.crowded" class="headline">
      <textPath href="#headline" startOffset="50%">
        <tspan v-for="(run, n) in splitAtFigures(payoutWords)" :key="n" :class="{ figure: n % 2 }">
          {{ run }}
        </tspan>
      </textPath>
    </text>
    <text
      v-for="(words, index) in striped ? stripe : []"
      :key="index"
      class="phrase"
      :class="{ middle: index === 1 }"
    >
      <textPath href="#stripe" :startOffset="`${17 + index * 33}%`">
        <tspan v-for="(run, n) in splitAtFigures(words)" :key="n" :class="{ figure: n % 2 }">
          {{ run }}
        </tspan>
      </textPath>
    </text>
  </svg>
</template>

<style scoped>
.print {
  inset: 0;
  width: 100%;
  height: 100%;
  font-family: var(--display);
  font-weight: 700;
  text-anchor: middle;
  text-rendering: geometricPrecision;
}
.stripe {
  fill: rgb(0 0 0 / 14%);
  stroke: var(--brass-line);
  stroke-width: 0.22;
}
text {
  fill: var(--mist);
  letter-spacing: 0.06em;
}
.phrase {
  font-size: var(--phrase-size);
}
.middle {
  fill: var(--ivory);
}
.headline {
  fill: var(--brass);
  font-size: 4.2px;
  text-transform: uppercase;
}
.figure {
  font-family: var(--text);
  font-size: 1.08em;
  font-weight: 600;
}
</style>
