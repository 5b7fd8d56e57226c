import type { TableSheet } from '../contract/exports/papers.ts';
import { Refused } from '../contract/refusal.ts';
import type { Evening } from '../core/evening.ts';
import { pick } from '../core/pick.ts';
import { featureFields } from '../evening/views/feature-fields.ts';

/** The sheet for the dinner tables. Refuses whenever its code would lead nowhere. */
export function tableSheet(evening: Evening, address: string | null): TableSheet {
  const { crowd, settings, show } = evening;
  if (!evening.open)
    throw new Refused('wrong-moment', 'That evening is closed, so no phone can join it.');
  if (crowd.mode === 'off')
    throw new Refused(
      'wrong-moment',
      'The sheet tells guests how to join by phone. Switch guests’ phones on first.',
    );
  if (!address)
    throw new Refused(
      'wrong-moment',
      'Guests’ phones have no address yet. Connect this laptop to the room’s Wi-Fi, and try again.',
    );
  return {
    kind: 'table-sheet',
    ...pick(settings, 'language', 'title'),
    logo: show.logo,
    address,
    ...pick(crowd, 'wifi', 'needsCodes'),
    isForChips: crowd.mode === 'chips',
    hasRoulette: settings.roulette,
    blackjackPays: settings.rules.blackjackPays,
    ...featureFields('tableSheet', evening),
  };
}
