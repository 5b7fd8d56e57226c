import { defineAsyncComponent } from 'vue';
import { view } from '../client.ts';
import { piece, type Feature } from '../feature.ts';

const JoinScene = defineAsyncComponent(() => import('./JoinScene.vue'));
const SmallCode = defineAsyncComponent(() => import('./SmallCode.vue'));
const TableCode = defineAsyncComponent(() => import('./TableCode.vue'));

export const phones: Feature = {
  scene() {
    const { scene, crowd } = view.value ?? {};
    return scene === 'phones' && crowd ? piece(JoinScene, { crowd }) : null;
  },
  badge() {
    const address = view.value?.crowd?.address;
    return view.value?.scene === 'welcome' && address ? piece(SmallCode, { address }) : null;
  },
  inDealersPlace() {
    const address = view.value?.crowd?.address;
    return address ? piece(TableCode, { address }) : null;
  },
};
