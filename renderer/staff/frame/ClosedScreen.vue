<script setup lang="ts">
import { MoonStar } from '@lucide/vue';
import type { StaffView } from '../../../electron/contract/staff/views.ts';
import NoticeScreen from '../../handheld/NoticeScreen.vue';
import CashFigures from '../donations/CashFigures.vue';
import { FRAME } from './words.ts';

defineProps<{ view: StaffView }>();
</script>

<template>
  <NoticeScreen
    :icon="MoonStar"
    :heading="FRAME.goodnight"
    :words="view.state === 'closed' ? FRAME.signingOff : FRAME.signedOff(!!view.cashier?.cashBox)"
  >
    <template v-if="view.cashier?.cashBox" #controls>
      <CashFigures :box="view.cashier.cashBox" />
    </template>
  </NoticeScreen>
</template>
