import { settingsSchema, type Settings } from '../../contract/settings.ts';
import { PRESETS } from '../../games/blackjack/rules.ts';

/** A setting that is not named here takes its schema's default. */
export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({
  title: 'Casino Night',
  startingChips: 1000,
  minBet: 25,
  maxBet: 500,
  cutCard: 75,
  rules: PRESETS['fun-casino'],
});
