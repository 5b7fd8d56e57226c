import { donations } from './donations/feature.ts';
import type { Feature } from './feature.ts';

export const FEATURES: readonly Feature[] = [donations];

/** Gives the answer of every feature that has one. */
export const askFeatures = <Answer>(
  ask: (feature: Feature) => Answer | null | undefined,
): Answer[] => FEATURES.flatMap((feature) => ask(feature) ?? []);
