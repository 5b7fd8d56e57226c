<script setup lang="ts">
import { ScanLine } from '@lucide/vue';
import NoticeScreen from '../../handheld/NoticeScreen.vue';
import { JOIN } from './words.ts';

defineEmits<{ claim: [] }>();
</script>

<template>
  <div class="phone">
    <main>
      <div class="tab">
        <NoticeScreen :icon="ScanLine" :heading="JOIN.whoseCard" :words="JOIN.whoseCardHelp">
          <template #controls>
            <button class="button main" @click="$emit('claim')">{{ JOIN.myCard }}</button>
          </template>
        </NoticeScreen>
      </div>
    </main>
  </div>
</template>
