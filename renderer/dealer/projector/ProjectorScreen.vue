<script setup lang="ts">
import type { ProjectorStatus } from '../../../electron/contract/projector-status.ts';
import type { Show } from '../../../electron/contract/show/show.ts';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import ChoiceRow from '../controls/ChoiceRow.vue';
import { usePage } from '../stores/screen.ts';
import ChipsPanel from './ChipsPanel.vue';
import DisplayPanel from './DisplayPanel.vue';
import LivePreview from './LivePreview.vue';
import LogosPanel from './LogosPanel.vue';
import OddsPanel from './OddsPanel.vue';
import { listSceneButtons } from './scene-buttons.ts';
import ShowPanel from './ShowPanel.vue';
import SoundPanel from './SoundPanel.vue';

defineProps<{ projector: ProjectorStatus; show: Show | null }>();
const PAGES = {
  venue: 'Display and sound',
  look: 'The look',
  logos: 'Logos',
  chips: 'Chips',
  odds: 'Odds',
};

const client = useClient();
const page = usePage(PAGES, 'venue');
</script>

<template>
  <main class="projector screen small-buttons">
    <section class="form-panel" aria-label="On the projector">
      <h2 class="display">On the projector</h2>
      <LivePreview />
      <div v-if="show" class="scenes">
        <BigButton
          v-for="{ scene, words, icon } in listSceneButtons()"
          :key="scene"
          :label="words"
          :icon
          :look="show.scene === scene ? 'brass' : 'dark'"
          :aria-pressed="show.scene === scene"
          @click="client.changeShow({ scene })"
        />
      </div>
      <p class="quiet">
        {{
          show
            ? 'Dealing brings the table back by itself.'
            : 'The other scenes come with an open evening.'
        }}
      </p>
    </section>
    <div class="form-panel">
      <ChoiceRow v-if="show" v-model="page" label="Set up" :choices="PAGES" />
      <div v-if="!show || page === 'venue'" class="pair two-columns">
        <DisplayPanel class="page takes-the-rest" :projector />
        <SoundPanel class="page takes-the-rest" :projector />
      </div>
      <ShowPanel v-else-if="page === 'look'" class="page takes-the-rest" :show />
      <LogosPanel v-else-if="page === 'logos'" class="page takes-the-rest" :show />
      <OddsPanel v-else-if="page === 'odds'" class="page takes-the-rest" :show />
      <ChipsPanel v-else class="page takes-the-rest" :chips="show.chips" />
    </div>
  </main>
</template>

<style scoped>
.projector {
  --button-padding: 0.5rem;
  grid-template-columns: 35.2rem minmax(0, 1fr);
  font-size: 1.05rem;
}
.page {
  display: flex;
  flex-direction: column;
  gap: 0.8rem;
}

.pair {
  gap: 1.6rem;
  flex: 1;
}

.projector :deep(h3) {
  padding-top: 0.2rem;
}

.projector :deep(p) {
  line-height: 1.3;
}
.scenes {
  --button-height: 4rem;
  --button-text: 1.05rem;
  --button-padding: 0.25rem;

  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.4rem;
}
</style>
