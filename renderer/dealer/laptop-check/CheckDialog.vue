<script setup lang="ts">
import { Plug, Presentation, Usb, Volume2 } from '@lucide/vue';
import { ref } from 'vue';
import { useClient } from '../client.ts';
import BigButton from '../controls/BigButton.vue';
import { useDialogSubmission } from '../controls/submission.ts';
import TickBox from '../controls/TickBox.vue';
import DialogFrame from '../dialogs/DialogFrame.vue';

const KIT = [
  [Plug, 'The power'],
  [Presentation, 'The projector'],
  [Volume2, 'The speakers'],
  [Usb, 'The stick'],
] as const;

const { view, switches } = useClient();
const withPhone = ref(view?.laptopCheck?.withPhone ?? (switches.phones || switches.live !== null));
const { refusal, submit } = useDialogSubmission();
</script>

<template>
  <DialogFrame
    title="Check this laptop"
    detail="For about a minute, this screen and the projector play a made-up evening, with sound. Your own evenings are not touched."
    :width="38"
    :refusal
  >
    <h3 class="heading">First plug in what you will use on the night</h3>
    <ul class="equal-columns">
      <li v-for="[icon, name] in KIT" :key="name" class="inset centred">
        <component :is="icon" class="large-icon" />{{ name }}
      </li>
    </ul>
    <div class="phone">
      <TickBox v-model="withPhone" label="Try a phone too">
        <span>
          <b class="item-title">Try a phone too</b><br />
          <span class="quiet"
            >For guests’ phones, staff or more laptops. Join your router’s Wi-Fi first.</span
          >
        </span>
      </TickBox>
    </div>
    <BigButton
      data-first
      look="brass"
      label="Start the check"
      @click="submit({ type: 'check-laptop', withPhone })"
    />
  </DialogFrame>
</template>

<style scoped>
li {
  gap: 0.4rem;
  height: 6.4rem;
  font-size: 1.1rem;
}
li .large-icon {
  width: 2.5rem;
}
.phone {
  margin: 0.5rem -0.8rem;
}
</style>
