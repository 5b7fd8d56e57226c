<script setup lang="ts">
import { wiFiCodeFor } from '../../../electron/contract/crowd/codes.ts';
import type { CrowdView } from '../../../electron/contract/crowd/views.ts';
import FitText from '../../ui/FitText.vue';
import QrCode from '../../ui/QrCode.vue';
import { m } from '../../ui/messages.ts';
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
          ? m.projector_join_code_is_new()
          : crowd.isForChips
            ? m.projector_join_for_chips()
            : m.projector_join_for_points()
      "
    />
    <div class="steps centred-row" :class="{ two: crowd.wifi }">
      <figure v-if="crowd.wifi">
        <h2><FitText :text="m.projector_join_first_wifi()" :floor="0.55" /></h2>
        <QrCode :text="wiFiCodeFor(crowd.wifi)" />
        <figcaption>
          <FitText
            :text="[crowd.wifi.network, crowd.wifi.password].filter(Boolean).join(' · ')"
            :floor="0.5"
          />
        </figcaption>
      </figure>
      <figure v-if="crowd.address">
        <h2 v-if="crowd.wifi"><FitText :text="m.projector_join_then_table()" :floor="0.55" /></h2>
        <QrCode :text="crowd.address" />
        <figcaption><FitText :text="crowd.address.replace(/^http:\/\/|\/$/g, '')" /></figcaption>
      </figure>
      <ol v-if="!crowd.wifi">
        <li>{{ m.projector_join_step_wifi() }}</li>
        <li>{{ m.projector_join_step_scan() }}</li>
        <li v-if="crowd.isForChips">{{ m.projector_join_step_bet() }}</li>
        <li v-else>{{ m.projector_join_step_back() }}</li>
      </ol>
    </div>
    <p><FitText :text="m.projector_join_stay_connected()" :floor="0.6" /></p>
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
  text-wrap: balance;
}
::marker {
  color: var(--brass);
}
p {
  font-size: min(4.5vh, 3.1vw);
}
</style>
