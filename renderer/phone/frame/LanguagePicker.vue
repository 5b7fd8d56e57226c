<script setup lang="ts">
// The globe and each language's own name can be read by a guest who cannot read the page.
import { Globe } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { LANGUAGE_NAMES, type Language } from '../../../electron/contract/languages.ts';
import BottomSheet from '../../handheld/BottomSheet.vue';
import MessageLine from '../../handheld/MessageLine.vue';
import { language, m } from '../../ui/messages.ts';
import { chooseLanguage, isLanguageLate } from '../language.ts';
import { stillTrying } from '../parts/words.ts';

const isOpen = ref(false);
const code = computed(() => language.value.slice(0, 2).toUpperCase());

function choose(choice: Language): void {
  chooseLanguage(choice);
  if (choice === language.value) isOpen.value = false;
}
watch(language, () => (isOpen.value = false));
</script>

<template>
  <button
    class="opener centred-row"
    :aria-label="`${m.phone_language_change({ name: LANGUAGE_NAMES[language] })} · ${code}`"
    aria-haspopup="dialog"
    @click="isOpen = true"
  >
    <Globe aria-hidden="true" />{{ code }}
  </button>
  <BottomSheet v-if="isOpen" :heading="m.phone_language()" @close="isOpen = false">
    <MessageLine :message="isLanguageLate ? stillTrying() : null" />
    <div class="sheet-choices">
      <button
        v-for="(name, each) in LANGUAGE_NAMES"
        :key="each"
        class="button"
        :lang="each"
        :aria-pressed="each === language"
        @click="choose(each)"
      >
        {{ name }}
      </button>
    </div>
  </BottomSheet>
</template>

<style scoped>
.opener {
  flex: none;
  gap: 0.25em;
  color: var(--brass);
  font-weight: 700;
}
</style>
