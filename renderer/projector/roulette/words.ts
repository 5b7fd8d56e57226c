import { colourOf, stakedOn, type Pocket } from '../../../electron/contract/roulette/rules.ts';
import type { RouletteView, SpinBox } from '../../../electron/contract/roulette/views.ts';
import type { Call } from '../../ui/closing.ts';
import { signed } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { colourWords } from '../../ui/roulette/words.ts';
import { betWords } from '../room-round/group-words.ts';
import {
  announceClosed,
  announceNoMoreBets,
  limitsWords,
  type Announcement,
} from '../table/announcement.ts';

/** "Black, odd" or "Zero". */
export function colourAndParityWords(pocket: Pocket): string {
  const [colour, parity] = [colourOf(pocket), Number(pocket) % 2 === 1 ? 'odd' : 'even'] as const;
  if (colour === 'green') return colourWords(pocket);
  return colour === 'red' ? m.projector_spin_red({ parity }) : m.projector_spin_black({ parity });
}

/** `phase` is the one on show. The results are announced only if nobody has won. */
export function announce(
  spin: RouletteView,
  phase: RouletteView['phase'],
  call: Call | null,
): Announcement {
  if (phase === 'spinning') {
    return spin.isRealWheel
      ? { headline: m.common_no_more_bets(), detail: m.projector_spin_watch_wheel() }
      : announceNoMoreBets();
  }
  if (phase === 'results') {
    const isHalfBack = spin.rules.halfBack && colourOf(spin.pocket ?? '') === 'green';
    return {
      headline: m.projector_table_no_winners(),
      detail: isHalfBack ? m.projector_spin_half_back() : m.projector_spin_better_luck(),
    };
  }
  if (spin.wasVoid)
    return { headline: m.projector_spin_void(), detail: m.projector_table_stakes_returned() };
  if (call?.closed) return announceClosed(call);
  return { headline: m.common_place_your_bets(), detail: limitsWords(spin.rules) };
}

export function boxWords({ places, net }: SpinBox, isBetting: boolean): string {
  if (net === null) return betWords(stakedOn(places), isBetting);
  return net === 0 ? m.projector_table_level() : signed(net);
}
