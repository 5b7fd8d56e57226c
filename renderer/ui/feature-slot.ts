import type { FunctionalComponent, VNode } from 'vue';

/** A template places what a feature has drawn by way of this component. */
export const FeatureSlot: FunctionalComponent<{ drawn?: VNode | null }> = ({ drawn }) => drawn;
