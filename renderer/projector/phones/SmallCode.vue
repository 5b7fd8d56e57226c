<script setup lang="ts">
import type { CrowdView } from '../../../electron/contract/crowd/views.ts';
import QrCode from '../../ui/QrCode.vue';
import { invitationWords } from './invitation.ts';

defineProps<{ address: string; crowd: CrowdView }>();
</script>

<template>
  <figure class="small-code night-plate" :aria-label="invitationWords(crowd)">
    <QrCode :text="address" />
    <figcaption class="display">{{ invitationWords(crowd) }}</figcaption>
  </figure>
</template>

<style scoped>
.small-code {
  position: absolute;
  top: 3vh;
  right: 2vw;
  width: 24vh;
  padding: 0.8vh 0.8vh 0.3vh;
  border-radius: 1.6vh;
  font-size: 2.3vh;
  line-height: 1.4;
  text-align: center;
  white-space: nowrap;
}
svg {
  display: block;
  border-radius: 0.8vh;
}
</style>
