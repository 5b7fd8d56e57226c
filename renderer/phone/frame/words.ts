// The header and the tabs have these words.
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { ordinal } from '../parts/words.ts';

export const PRODUCT = 'Seven Boxes';

export type Tab = 'play' | 'you' | 'leaders' | 'rules';

export const tabNames = (): Record<Tab, string> => ({
  play: m.phone_tab_play(),
  you: m.phone_tab_you(),
  leaders: m.phone_tab_leaders(),
  rules: m.phone_tab_rules(),
});

function placeCaption({ rank, climbed }: NonNullable<OwnView['place']>): string {
  const [place, places] = [ordinal(rank), figure(Math.abs(climbed))];
  if (climbed === 0) return m.phone_header_level({ place });
  return (climbed > 0 ? m.phone_header_up : m.phone_header_down)({ place, places });
}

export function chipsCaption({ chips, staked, place }: OwnView): string {
  const unit = m.phone_header_chips_unit({ count: chips });
  if (staked > 0) return `${unit} · ${m.phone_header_in_play({ amount: figure(staked) })}`;
  return place ? `${unit} · ${placeCaption(place)}` : unit;
}

export function pointsCaption({ points, pointsRank }: OwnView): string {
  const unit = m.phone_header_points_unit({ count: points });
  return pointsRank === null ? unit : `${unit} · ${ordinal(pointsRank)}`;
}
