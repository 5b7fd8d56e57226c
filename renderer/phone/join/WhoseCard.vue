<script setup lang="ts">
import { ScanLine } from '@lucide/vue';
import NoticeScreen from '../../handheld/NoticeScreen.vue';
import { m } from '../../ui/messages.ts';

defineEmits<{ claim: [] }>();
</script>

<template>
  <div class="phone">
    <main>
      <div class="tab">
        <NoticeScreen
          :icon="ScanLine"
          :heading="m.phone_join_whose_card()"
          :words="m.phone_join_whose_card_help()"
        >
          <template #controls>
            <button class="button main" @click="$emit('claim')">
              {{ m.phone_join_my_card() }}
            </button>
          </template>
        </NoticeScreen>
      </div>
    </main>
  </div>
</template>
