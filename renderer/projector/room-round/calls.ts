import type { SceneOf } from '../../../electron/contract/projector-view.ts';
import type { RoomResults, RoomRoundView } from '../../../electron/contract/room-round/views.ts';
import type { Call } from '../../ui/closing.ts';
import { dealersOutcomeWords } from '../../ui/room-round-words.ts';
import { figure } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import {
  announceClosed,
  announceNoMoreBets,
  announceVoid,
  limitsWords,
  type Announcement,
} from '../table/announcement.ts';
import { hasBlackjack } from './round-changes.ts';

export function announceBetting(view: SceneOf<'room-round'>, call: Call | null): Announcement {
  if (view.round.wasVoid) return announceVoid();
  if (call?.closed) return announceClosed(call);
  return { headline: m.common_place_your_bets(), detail: limitsWords(view) };
}

/** The result is `null` once the groups have something to tell. */
export function announcePlay({ round, events }: SceneOf<'room-round'>): Announcement | null {
  // Taking back a box's secret answer is nothing to announce. Taking back a card is.
  if (events.includes('undone') && ['dealing', 'drawing', 'dealer'].includes(round.phase))
    return {
      headline: m.projector_table_correction({ correction: 'undone' }),
      detail: m.projector_room_card_taken_back(),
    };
  if (round.phase === 'insurance') {
    return round.groups.some(({ totals }) => totals[0] === 21)
      ? {
          headline: m.projector_room_blackjack_against_ace(),
          detail: m.projector_room_insure_or_chance(),
        }
      : { headline: m.projector_table_insurance(), detail: m.projector_room_insurance_terms() };
  }
  if (round.phase !== 'dealing' && round.groups.length > 0) return null;
  return hasBlackjack(round)
    ? { headline: m.common_blackjack(), detail: m.projector_room_for_whole_room() }
    : announceNoMoreBets();
}

export function announceResults(
  round: RoomRoundView,
  { won, level, lost, net }: RoomResults,
): Announcement {
  const headline = dealersOutcomeWords(round);
  if (won === 0)
    return {
      headline,
      detail: lost === 0 ? m.projector_room_push_for_all() : m.projector_table_no_winners(),
    };
  const winners =
    level + lost === 0 && won > 1
      ? m.projector_room_everybody_wins()
      : m.projector_room_guests_win({ count: won });
  return {
    headline,
    detail: net > 0 ? `${winners} · ${m.projector_room_is_up({ amount: figure(net) })}` : winners,
  };
}
