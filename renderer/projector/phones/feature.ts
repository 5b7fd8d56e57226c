import { defineAsyncComponent, h } from 'vue';
import { view } from '../client.ts';
import type { Feature } from '../feature.ts';

const JoinScene = defineAsyncComponent(() => import('./JoinScene.vue'));
const SmallCode = defineAsyncComponent(() => import('./SmallCode.vue'));
const TableCode = defineAsyncComponent(() => import('./TableCode.vue'));

export const phones: Feature = {
  scene() {
    const { scene, crowd } = view.value ?? {};
    return scene === 'phones' && crowd ? h(JoinScene, { crowd }) : null;
  },
  badge() {
    const address = view.value?.crowd?.address;
    return view.value?.scene === 'welcome' && address ? h(SmallCode, { address }) : null;
  },
  inDealersPlace() {
    const address = view.value?.crowd?.address;
    return address ? h(TableCode, { address }) : null;
  },
};
