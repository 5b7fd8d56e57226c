// The projector's components are given their view here, in place of their window's preload.
import { computed, watch } from 'vue';
import type { ProjectorBridge } from '../../electron/contract/bridge.ts';
import type { Framing } from '../../electron/contract/projector-status.ts';
import { language } from '../ui/messages.ts';
import { clockLeadMs, link } from './connection.ts';
import { withLogosAtHand } from './logos.ts';

const FRAMING: Framing = { margin: 0, volume: 0, muted: true, testCard: false, skips: 0 };

const projector: ProjectorBridge = {
  watch(show) {
    const json = computed(() => {
      const picture = link.view.value?.picture;
      // A picture waits for its language, which comes over the network.
      if (picture?.language !== language.value) return null;
      const { endsAt } = picture.closing;
      const closing = { ...picture.closing, endsAt: endsAt && endsAt + clockLeadMs.value };
      const view = { ...withLogosAtHand(picture), ...FRAMING, closing, advice: null, clock: null };
      return JSON.stringify(view);
    });
    watch(json, (latest) => latest && show(latest, 0), { immediate: true });
  },
  // Nothing waits for a screen.
  shown: () => undefined,
};

Object.assign(window, { projector });
