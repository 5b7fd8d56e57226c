import { donations } from './donations/feature.ts';
import type { Feature } from './feature.ts';

export const FEATURES: readonly Feature[] = [donations];
