import { donations } from './donations/feature.ts';
import type { Feature } from './feature.ts';
import { phones } from './phones/feature.ts';

const FEATURES: readonly Feature[] = [donations, phones];

/** A place has room for one thing, so the first feature that has something for it wins. */
export const askFeatures = <Answer>(ask: (feature: Feature) => Answer): Answer | undefined =>
  FEATURES.map(ask).find(Boolean);
