import type { Beat, FeltView } from '../../../electron/contract/table/felt-view.ts';

import type { Call } from '../../ui/closing.ts';
import { finalHandWords } from '../../ui/hand-words.ts';
import { isolateName } from '../../ui/sentences.ts';
import { figure, listWords } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';

export interface Announcement {
  readonly headline: string;
  readonly detail: string;
}

export const limitsWords = ({ minBet, maxBet }: Pick<FeltView, 'minBet' | 'maxBet'>): string =>
  m.projector_table_limits({ min: figure(minBet), max: figure(maxBet) });

export const announceVoid = (): Announcement => ({
  headline: m.projector_table_round_void(),
  detail: m.projector_table_stakes_returned(),
});

export const announceClosed = (call: Call): Announcement => ({
  headline: call.words,
  detail: m.projector_table_no_more_tonight(),
});

export const announceNoMoreBets = (): Announcement => ({
  headline: m.common_no_more_bets(),
  detail: m.projector_table_good_luck(),
});

function dealersResultWords({ dealer, boxes }: FeltView): string {
  if (dealer.blackjack) return m.common_dealer_has_blackjack();
  if (dealer.bust) return m.common_dealer_busts();
  // With no hand left to beat, the dealer's total decides nothing.
  if (dealer.total >= 17) return m.common_dealer_stands_on({ total: dealer.total });
  return boxes.some(({ hands }) => hands[0]?.blackjack)
    ? m.common_blackjack()
    : m.common_round_over();
}

function winningsWords({ boxes }: FeltView): string {
  const winners = boxes.filter(({ net }) => net !== null && net > 0);
  const count = winners.reduce((sum, { net }) => sum + (net ?? 0), 0);
  if (winners.length === 0) return m.projector_table_no_winners();
  if (winners.length > 1) return m.projector_table_boxes_win({ boxes: winners.length, count });
  return m.projector_table_guest_wins({ name: isolateName(winners[0]?.guest?.name ?? ''), count });
}

export function announceTable(felt: FeltView, call: Call | null = null): Announcement {
  const { final, wanted, dealer } = felt;
  if (final?.winners) {
    return {
      headline:
        final.winners.length > 1 ? m.projector_table_final_shared() : m.projector_table_final_won(),
      detail: listWords(final.winners.map(isolateName)),
    };
  }
  if (felt.events.includes('missed-blackjack')) {
    return {
      headline: m.projector_table_dealer_had_blackjack(),
      detail: m.projector_table_extras_go_back(),
    };
  }
  if (wanted?.kind === 'hole-card')
    return { headline: m.projector_table_hole_card(), detail: m.projector_table_turns_it_over() };
  if (wanted)
    return announceBeat({
      kind: wanted.kind === 'peek' || wanted.kind === 'dealer-card' ? wanted.kind : 'deal',
      dealer,
      boxes: felt.boxes,
      landed: null,
    });
  if (felt.phase === 'results')
    return { headline: dealersResultWords(felt), detail: winningsWords(felt) };
  if (felt.phase === 'insurance') {
    return { headline: m.projector_table_insurance(), detail: m.projector_table_insurance_terms() };
  }
  if (felt.events.includes('voided')) return announceVoid();
  if (call?.closed) return announceClosed(call);
  const first = felt.boxes.find(({ finalist }) => finalist?.button)?.guest;
  if (final && first)
    return {
      headline: finalHandWords(final),
      detail: m.projector_table_bets_first({ name: isolateName(first.name) }),
    };
  const anyone = felt.boxes.some(({ guest }) => guest);
  return {
    headline: anyone ? m.common_place_your_bets() : m.projector_table_take_a_seat(),
    detail: limitsWords(felt),
  };
}

export function announceBeat({ kind, dealer, boxes }: Beat): Announcement {
  const name = isolateName(boxes.find(({ toAct }) => toAct)?.guest?.name ?? '');
  if (kind === 'blackjack') return { headline: m.common_blackjack(), detail: name };
  if (kind === 'split')
    return {
      headline: m.projector_table_split(),
      detail: m.projector_table_plays_pair_apart({ name }),
    };
  if (kind === 'shuffle')
    return { headline: m.projector_table_shuffling(), detail: m.projector_table_fresh_shoe() };
  if (kind === 'peek')
    return {
      headline: m.projector_table_dealer_peeks(),
      detail: m.projector_table_is_it_blackjack(),
    };
  if (kind !== 'dealer-card') return announceNoMoreBets();
  return {
    headline: dealer.blackjack
      ? m.common_dealer_has_blackjack()
      : m.projector_table_dealer_has({ total: dealer.total }),
    detail: dealer.bust ? m.projector_table_too_many() : m.projector_table_dealers_hand(),
  };
}
