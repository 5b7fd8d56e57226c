import type { CureButtons } from './controls/cure-buttons.ts';
import { donations } from './donations/feature.ts';
import type { Feature } from './feature.ts';
import { laptops } from './laptops/feature.ts';
import { phones } from './phones/feature.ts';
import { COMMON_CURES } from './running-order/cures.ts';

/** Settings lists the features' switches in this order. */
export const FEATURES: readonly Feature[] = [donations, laptops, phones];

export const CURES: CureButtons = {
  ...COMMON_CURES,
  ...donations.cures,
  ...laptops.cures,
  ...phones.cures,
};
