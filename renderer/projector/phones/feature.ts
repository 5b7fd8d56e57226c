import { defineAsyncComponent, h } from 'vue';
import { view } from '../client.ts';
import type { Feature } from '../feature.ts';

const JoinScene = defineAsyncComponent(() => import('./JoinScene.vue'));
const MovedCode = defineAsyncComponent(() => import('./MovedCode.vue'));
const SmallCode = defineAsyncComponent(() => import('./SmallCode.vue'));
const TableCode = defineAsyncComponent(() => import('./TableCode.vue'));

export const phones: Feature = {
  scene() {
    const { scene, crowd } = view.value ?? {};
    return scene === 'phones' && crowd ? h(JoinScene, { crowd }) : null;
  },
  badge() {
    const { scene, crowd } = view.value ?? {};
    return scene === 'welcome' && crowd?.address
      ? h(SmallCode, { address: crowd.address, crowd })
      : null;
  },
  inDealersPlace() {
    const crowd = view.value?.crowd;
    return crowd?.address ? h(TableCode, { address: crowd.address, crowd }) : null;
  },
  inLeadersPlace() {
    const crowd = view.value?.crowd;
    return crowd?.hasMoved && crowd.address ? h(MovedCode, { address: crowd.address }) : null;
  },
};
