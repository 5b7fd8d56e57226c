import type { FunctionalComponent } from 'vue';
import { donations } from './donations/feature.ts';
import type { Feature } from './feature.ts';

export const FEATURES: readonly Feature[] = [donations];

/** A place has room for one thing, so the first feature that has something for it wins. */
export const askFeatures = <Answer>(ask: (feature: Feature) => Answer): Answer | undefined =>
  FEATURES.map(ask).find(Boolean);

export const ChipsOffer: FunctionalComponent = () => askFeatures((each) => each.chipsOffer?.());
export const FeaturePlate: FunctionalComponent = () => askFeatures((each) => each.ownPlate?.());
export const FeatureSheet: FunctionalComponent = () => askFeatures((each) => each.sheet?.draw());
