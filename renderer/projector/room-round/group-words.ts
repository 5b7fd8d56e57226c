import type { HandGroup, RailBox } from '../../../electron/contract/room-round/views.ts';
import type { Tone } from '../../ui/hand-words.ts';
import { totalsWords } from '../../ui/room-round-words.ts';
import { figure, signed } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';

export const isStillPlaying = ({ position }: HandGroup): boolean =>
  position === 'deciding' || position === 'drawing';

/** Once there is a verdict it takes the place of how the hand was played, unless that says more. */
export function groupWords(group: HandGroup): string {
  const { position, totals, verdict } = group;
  const isSplit = totals.length > 1;
  const played =
    isSplit && position === 'stood'
      ? m.projector_room_split()
      : m.projector_room_position({ position });
  if (verdict === null || ['bust', 'surrendered', 'even-money'].includes(position)) return played;
  if (verdict === 'level') return isSplit ? m.projector_table_level() : m.common_push();
  if (position === 'blackjack' && verdict === 'won') return played;
  return position === 'doubled' && !isSplit
    ? m.projector_room_verdict_doubled({ verdict })
    : m.projector_room_verdict({ verdict });
}

export function toneOfGroup(group: HandGroup): Tone {
  if (isStillPlaying(group)) return 'to-play';
  if (group.verdict === 'won') return 'won';
  return group.verdict === 'lost' || group.position === 'bust' ? 'lost' : 'plain';
}

export function betWords(bet: number, isBetting: boolean): string {
  if (bet > 0) return m.projector_rail_bet({ amount: figure(bet) });
  return isBetting ? m.projector_rail_no_bet_yet() : m.projector_rail_sits_out();
}

export function railWords({ bet, position, totals, net }: RailBox, isBetting: boolean): string {
  if (net !== null) return net === 0 ? m.common_push() : signed(net);
  if (position === null) return betWords(bet, isBetting);
  if (position === 'decided') return m.projector_room_decided();
  if (position !== 'stood' && position !== 'doubled')
    return m.projector_room_position({ position });
  const total = totalsWords(totals);
  if (totals.length > 1) return total;
  return position === 'stood'
    ? m.projector_rail_stood_on({ total })
    : m.projector_rail_doubled({ total });
}
