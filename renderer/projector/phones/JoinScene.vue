<script setup lang="ts">
import { wiFiCodeFor } from '../../../electron/contract/crowd/codes.ts';
import type { CrowdView } from '../../../electron/contract/crowd/views.ts';
import FitText from '../../ui/FitText.vue';
import QrCode from '../../ui/QrCode.vue';
import SceneHeading from '../SceneHeading.vue';
import { invitationWords } from './invitation.ts';

defineProps<{ crowd: CrowdView }>();
</script>

<template>
  <section class="join head-and-body">
    <SceneHeading
      :heading="invitationWords(crowd)"
      :aside="
        crowd.hasMoved
          ? 'The code is new'
          : `On your phone, for ${crowd.isForChips ? 'chips' : 'points'}`
      "
    />
    <div class="steps centred-row" :class="{ two: crowd.wifi }">
      <figure v-if="crowd.wifi">
        <h2>1. Join the Wi-Fi</h2>
        <QrCode :text="wiFiCodeFor(crowd.wifi)" />
        <figcaption>
          <FitText
            :text="[crowd.wifi.network, crowd.wifi.password].filter(Boolean).join(' · ')"
            :floor="0.5"
          />
        </figcaption>
      </figure>
      <figure v-if="crowd.address">
        <h2 v-if="crowd.wifi">2. Open the table</h2>
        <QrCode :text="crowd.address" />
        <figcaption><FitText :text="crowd.address.replace(/^http:\/\/|\/$/g, '')" /></figcaption>
      </figure>
      <ol v-if="!crowd.wifi">
        <li>Join the room’s Wi-Fi</li>
        <li>Scan the code</li>
        <li v-if="crowd.isForChips">Bet your own chips</li>
        <li v-else>Back a box, and vote on every hand</li>
      </ol>
    </div>
    <p>If your phone says that the Wi-Fi has no internet, stay connected.</p>
  </section>
</template>

<style scoped>
.join {
  position: absolute;
  inset: 4vh 6vw 8vh;
  text-align: center;
}
.steps {
  gap: 5vw;
}
figure {
  flex: none;
  width: min(56vh, 40vw);
}
.two figure {
  width: min(50vh, 38vw);
}
svg {
  display: block;
  border: 0.6vh solid var(--brass);
  border-radius: 2vh;
}
h2 {
  margin-bottom: 1.2vh;
  font-size: 5.5vh;
  font-weight: 600;
}
figcaption {
  margin-top: 1.2vh;
  color: var(--brass);
  font-size: 4.6vh;
  font-weight: 600;
}
ol {
  display: grid;
  gap: 4vh;
  padding-left: 1.1em;
  font-size: min(7.5vh, 4.6vw);
  font-weight: 600;
  list-style: decimal;
  text-align: left;
}
::marker {
  color: var(--brass);
}
p {
  font-size: min(4.5vh, 3.1vw);
}
</style>
