<script setup lang="ts">
import type { Show } from '../../../electron/contract/show.ts';
import type { WallStatus } from '../../../electron/contract/wall.ts';
import BigButton from '../controls/BigButton.vue';
import { usePit } from '../stores/pit.ts';
import DisplayPanel from './DisplayPanel.vue';
import LivePreview from './LivePreview.vue';
import { SCENE_BUTTONS } from './scene-buttons.ts';
import ShowPanel from './ShowPanel.vue';

defineProps<{
  wall: WallStatus;
  /** `null` until an evening is open. */
  show: Show | null;
}>();
const pit = usePit();
</script>

<template>
  <main class="projector">
    <section class="panel now" aria-label="On the wall">
      <h2 class="display">On the wall</h2>
      <LivePreview />
      <div v-if="show" class="scenes">
        <BigButton
          v-for="{ scene, words, icon } in SCENE_BUTTONS"
          :key="scene"
          :label="words"
          :icon
          :look="show.scene === scene ? 'brass' : 'dark'"
          :aria-pressed="show.scene === scene"
          @click="pit.press({ type: 'change-show', show: { scene } })"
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
    <ShowPanel v-if="show" class="panel" :show />
    <DisplayPanel class="panel" :wall />
  </main>
</template>

<style scoped>
.projector {
  --button-height: 3rem;
  --button-text: 1.1rem;
  --button-padding: 0.5rem;
  display: flex;
  justify-content: center;
  gap: 0.7rem;
  padding: 0.7rem;
  font-size: 1.05rem;
}
.panel {
  display: flex;
  flex: 0 1 21rem;
  flex-direction: column;
  gap: 0.8rem;
  min-width: 0;
  padding: 0.8rem 1.2rem 1.2rem;
}
.now {
  flex-basis: 35.2rem;
}
.projector :deep(h2) {
  margin-bottom: -0.4rem;
  font-size: 1.5rem;
  line-height: 2.8rem;
}
.projector :deep(p) {
  line-height: 1.3;
}
.projector :deep(.label) {
  margin-bottom: 0.3rem;
}
.scenes {
  --button-height: 4rem;
  --button-text: 1.25rem;
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.4rem;
}
</style>
