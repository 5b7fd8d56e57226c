import { figure, signed } from '../../../electron/contract/figures.ts';
import type { HandGroup, Position, RailBox } from '../../../electron/contract/room-round/views.ts';
import type { Tone } from '../../ui/hand-words.ts';
import { totalsWords } from '../../ui/room-round-words.ts';

const POSITIONS: Record<Position, string> = {
  deciding: 'Deciding',
  drawing: 'Drawing',
  stood: 'Stood',
  doubled: 'Doubled',
  bust: 'Bust',
  blackjack: 'Blackjack',
  'even-money': 'Even money',
  surrendered: 'Surrendered',
};

export const isStillPlaying = ({ position }: HandGroup): boolean =>
  position === 'deciding' || position === 'drawing';

/** Once there is a verdict it takes the place of how the hand was played, unless that says more. */
export function groupWords(group: HandGroup): string {
  const { position, totals, verdict } = group;
  const isSplit = totals.length > 1;
  const played = isSplit && position === 'stood' ? 'Split' : POSITIONS[position];
  if (verdict === null || ['bust', 'surrendered', 'even-money'].includes(position)) return played;
  const outcome = { won: 'Won', level: isSplit ? 'Level' : 'Push', lost: 'Lost' }[verdict];
  if (position === 'blackjack' && verdict === 'won') return played;
  return position === 'doubled' && !isSplit && verdict !== 'level' ? `${outcome} double` : outcome;
}

export function toneOfGroup(group: HandGroup): Tone {
  if (isStillPlaying(group)) return 'to-play';
  if (group.verdict === 'won') return 'won';
  return group.verdict === 'lost' || group.position === 'bust' ? 'lost' : 'plain';
}

export function railWords({ bet, position, totals, net }: RailBox, isBetting: boolean): string {
  if (net !== null) return net === 0 ? 'Push' : signed(net);
  if (position === null)
    return bet > 0 ? `Bet ${figure(bet)}` : isBetting ? 'No bet yet' : 'Sits out';
  if (position === 'decided') return 'Decided';
  if (position !== 'stood' && position !== 'doubled') return POSITIONS[position];
  if (totals.length > 1) return totalsWords(totals);
  return `${position === 'stood' ? 'Stood on' : 'Doubled,'} ${totalsWords(totals)}`;
}
