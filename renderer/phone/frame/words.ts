// The header, the tabs and the table picker have these words.
import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../../electron/contract/figures.ts';
import { ordinal } from '../parts/words.ts';

export const TABS = { play: 'Play', you: 'You', leaders: 'Leaders', rules: 'Rules' };
export type Tab = keyof typeof TABS;

export const FRAME = {
  product: 'Seven Boxes',
  yourChips: 'Your chips',
  yourPoints: 'Your points',
  lost: 'Finding the table again…',
  longLost: 'Out of touch with the table. These are your last figures.',
  notRemembered: (code: string): string => `A reload will need your code: ${code}`,
  table: 'Table',
  changeTable: (table: number): string => `Change table. You are at Blackjack ${table}.`,
  chooseTable: 'Choose a table',
  forChips: 'Play for chips',
  forPoints: 'Play for points',
};

export function chipsCaption({ chips, staked, place }: OwnView): string {
  const unit = chips === 1 ? 'chip' : 'chips';
  if (staked > 0) return `${unit} · ${figure(staked)} in play`;
  if (!place) return unit;
  const [rank, places] = [ordinal(place.rank), figure(Math.abs(place.climbed))];
  if (place.climbed === 0) return `${unit} · ${rank}`;
  return place.climbed > 0
    ? `${unit} · ${rank}, up ${places}`
    : `${unit} · ${rank}, down ${places}`;
}

export function pointsCaption({ points, pointsRank }: OwnView): string {
  const unit = points === 1 ? 'point' : 'points';
  return pointsRank === null ? unit : `${unit} · ${ordinal(pointsRank)}`;
}
