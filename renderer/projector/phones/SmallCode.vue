<script setup lang="ts">
import type { CrowdView } from '../../../electron/contract/crowd/views.ts';
import QrCode from '../../ui/QrCode.vue';
import FitText from '../../ui/FitText.vue';
import { invitationWords } from './invitation.ts';

defineProps<{ address: string; crowd: CrowdView }>();
</script>

<template>
  <figure class="small-code night-plate" :aria-label="invitationWords(crowd)">
    <QrCode :text="address" />
    <figcaption class="display"><FitText :text="invitationWords(crowd)" :floor="0.6" /></figcaption>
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
}
svg {
  display: block;
  border-radius: 0.8vh;
}
</style>
