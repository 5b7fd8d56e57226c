<script setup lang="ts">
import { Contrast, ImagePlus, X } from '@lucide/vue';
import pLimit from 'p-limit';
import { computed } from 'vue';
import { LOGO_FILE, MOST_SPONSORS } from '../../../electron/contract/limits.ts';
import { Refused } from '../../../electron/contract/refusal.ts';
import type { Show } from '../../../electron/contract/show/show.ts';
import LogoCard from '../../ui/LogoCard.vue';
import FileDrop from '../controls/FileDrop.vue';
import RefusalLine from '../controls/RefusalLine.vue';
import { useSubmission } from '../controls/submission.ts';
import { logoFrom } from './logo-file.ts';

const { show } = defineProps<{ show: Show }>();

const { refusal, submit } = useSubmission();
/** Files may be dropped on both shelves at once. */
const oneAtATime = pLimit(1);

const shelves = computed(
  () =>
    [
      {
        whose: 'event',
        heading: 'The event’s logo',
        label: 'Choose the logo',
        logos: show.logo ? [show.logo] : [],
        room: 1,
      },
      {
        whose: 'sponsor',
        heading: 'Sponsors, for a break, the end and the report',
        label: 'Add sponsors',
        logos: show.sponsors,
        room: MOST_SPONSORS,
      },
    ] as const,
);

/** One bad file does not stop the others, and is still named at the end. */
async function add(of: 'event' | 'sponsor', files: File[]): Promise<void> {
  let problem: string | null = null;
  for (const file of files) {
    try {
      const logo = await logoFrom(file);
      if (!(await oneAtATime(() => submit({ type: 'add-logo', of, ...logo })))) return;
    } catch (error) {
      problem ??= error instanceof Refused ? error.message : `${file.name} could not be read.`;
    }
  }
  refusal.value = problem;
}
</script>

<template>
  <section aria-label="Logos">
    <template v-for="{ whose, heading, label, logos, room } in shelves" :key="whose">
      <h3 class="underlined">{{ heading }}</h3>
      <div class="logos" :class="whose">
        <div v-for="(logo, index) in logos" :key="logo.id" class="kept centred">
          <LogoCard :logo />
          <button
            class="flip centred-row"
            title="A light card or a dark one"
            :aria-label="`Set it on a ${logo.backing === 'light' ? 'dark' : 'light'} card`"
            @click="submit({ type: 'flip-logo', logo: logo.id })"
          >
            <Contrast />
          </button>
          <button
            class="centred-row"
            :aria-label="whose === 'event' ? 'Remove the logo' : `Remove sponsor ${index + 1}`"
            @click="submit({ type: 'remove-logo', logo: logo.id })"
          >
            <X />
          </button>
        </div>
        <FileDrop
          v-if="logos.length < room"
          accept=".png,.jpg,.jpeg,.webp,.svg"
          :label
          :multiple="room > 1"
          @files="add(whose, $event)"
        >
          <ImagePlus /><b>{{ label }}</b>
        </FileDrop>
      </div>
    </template>
    <RefusalLine v-if="refusal" class="at-foot" :message="refusal" />
    <p v-else class="quiet at-foot">
      Choose or drop a PNG, JPEG, WebP or SVG of up to {{ LOGO_FILE.megabytes }} MB. It is kept with
      the evening.
    </p>
  </section>
</template>

<style scoped>
.logos {
  --logo-width: 9.4rem;
  --logo-height: 5.4rem;

  display: grid;
  grid-auto-rows: 6rem;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.4rem;
}

.event {
  --logo-width: 18rem;

  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.kept {
  position: relative;
  border-radius: 0.6rem;
  background: var(--felt);
}

button {
  position: absolute;
  top: -0.3rem;
  right: -0.3rem;
  width: 2rem;
  height: 2rem;
  border: 1px solid var(--brass-line);
  border-radius: 50%;
  background: var(--night);
}

.flip {
  top: auto;
  bottom: -0.1rem;
}
</style>
