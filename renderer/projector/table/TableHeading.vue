<script setup lang="ts">
import type { Logo } from '../../../electron/contract/show/show.ts';
import type { FinalView } from '../../../electron/contract/table/felt-view.ts';
import type { Call } from '../../ui/closing.ts';
import FitText from '../../ui/FitText.vue';
import { finalHandWords } from '../../ui/hand-words.ts';
import LogoCard from '../../ui/LogoCard.vue';
import { m } from '../../ui/messages.ts';
import ClosingCall from '../ClosingCall.vue';
import SmallPrint from '../SmallPrint.vue';

defineProps<{
  title: string;
  titleLines?: number;
  roundWords: string;
  final?: FinalView | null;
  logo: Logo | null;
  call: Call | null;
  smallPrint: boolean;
  crowded?: boolean;
}>();

/** A very wide logo is a name in itself, and needs the title's room to be read. */
const isWordmark = ({ width, height }: Logo): boolean => width > 2.2 * height;
</script>

<template>
  <header :class="{ crowded, timed: call?.clock }">
    <div
      :key="`${crowded} ${logo?.id} ${!call?.clock}`"
      class="name flex-row"
      :class="{ branded: logo }"
    >
      <LogoCard v-if="logo" :logo :class="{ wide: isWordmark(logo) }" />
      <h1 v-if="!logo || !isWordmark(logo)" class="display">
        <FitText :text="title" :lines="titleLines ?? 2" :floor="0.55" whole />
      </h1>
    </div>
    <p v-if="final" class="final">
      <FitText :text="`${m.projector_table_final()} · ${finalHandWords(final)}`" :floor="0.5" />
    </p>
    <ClosingCall v-else-if="call" :call />
    <FitText v-else :text="roundWords" :floor="0.55" />
    <SmallPrint v-if="smallPrint" />
  </header>
</template>

<style scoped>
header {
  --logo-width: 11vw;
  --logo-height: 11vh;
  --call-size: min(5vh, 3.1vw);
  --clock-size: min(10vh, 6.2vw);

  top: 2.5vh;
  left: 2.2vw;
  max-width: 26vw;
  font-size: 3.3vh;
}

.name {
  gap: 1vw;
  margin-bottom: 0.9vh;
  padding-bottom: 0.6vh;
  border-bottom: var(--line) solid var(--brass-line);
}

h1 {
  min-width: 0;
  font-size: min(5.2vh, 2.75vw);
}

.wide {
  --logo-width: 24vw;
}

.final {
  color: var(--brass);
  font-size: 1.25em;
  font-weight: 700;
}

.branded {
  padding-bottom: 1vh;
}

.branded h1 {
  font-size: min(4.2vh, 2.2vw);
}

.timed {
  --logo-width: 7vw;
  --logo-height: 6.4vh;

  top: 1.2vh;
}

.timed h1 {
  font-size: min(3.2vh, 2.2vw);
}

.crowded {
  --call-size: 3.2vh;
  --clock-size: 4.4vh;
  --logo-width: 7vw;
  --logo-height: 6.4vh;

  top: 1.6vh;
  font-size: 2.9vh;
}

.crowded h1 {
  font-size: min(3.2vh, 2.7vw);
}
</style>
