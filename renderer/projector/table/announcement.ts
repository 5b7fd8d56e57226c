import { counted, figure } from '../../../electron/contract/figures.ts';
import type { Beat, FeltView } from '../../../electron/contract/table/felt-view.ts';

import type { Call } from '../../ui/closing.ts';
import { finalHandWords } from '../../ui/hand-words.ts';
import { isolateName } from '../../ui/sentences.ts';

export interface Announcement {
  readonly headline: string;
  readonly detail: string;
}

function dealersResultWords({ dealer, boxes }: FeltView): string {
  if (dealer.blackjack) return 'Dealer has blackjack';
  if (dealer.bust) return 'Dealer busts';
  // With no hand left to beat, the dealer's total decides nothing.
  if (dealer.total >= 17) return `Dealer stands on ${dealer.total}`;
  return boxes.some(({ hands }) => hands[0]?.blackjack) ? 'Blackjack' : 'Round over';
}

function winningsWords({ boxes }: FeltView): string {
  const winners = boxes.filter(({ net }) => net !== null && net > 0);
  const chips = winners.reduce((sum, { net }) => sum + (net ?? 0), 0);
  const won = counted(chips, 'chip');
  if (winners.length === 0) return 'No winners this time';
  if (winners.length > 1) return `${winners.length} boxes win ${won}`;
  return `${isolateName(winners[0]?.guest?.name ?? '')} wins ${won}`;
}

export function announceTable(felt: FeltView, call: Call | null = null): Announcement {
  const { final, wanted, dealer } = felt;
  if (final?.winners) {
    return {
      headline: final.winners.length > 1 ? 'The final is shared' : 'The final is won',
      detail: final.winners.map(isolateName).join(' and '),
    };
  }
  if (felt.events.includes('missed-blackjack')) {
    return { headline: 'Dealer had blackjack', detail: 'Doubles and splits go back' };
  }
  if (wanted?.kind === 'hole-card')
    return { headline: 'The hole card', detail: 'The dealer turns it over' };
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
    return { headline: 'Insurance?', detail: 'Up to half your bet. It pays 2 to 1' };
  }
  if (felt.events.includes('voided')) {
    return { headline: 'Round void', detail: 'Every stake has been returned' };
  }
  if (call?.closed) return { headline: call.words, detail: 'No more bets tonight' };
  const first = felt.boxes.find(({ finalist }) => finalist?.button)?.guest;
  if (final && first)
    return { headline: finalHandWords(final), detail: `${isolateName(first.name)} bets first` };
  const detail = `Bets from ${figure(felt.minBet)} to ${figure(felt.maxBet)}`;
  const anyone = felt.boxes.some(({ guest }) => guest);
  return { headline: anyone ? 'Place your bets' : 'Take a seat', detail };
}

export function announceBeat({ kind, dealer, boxes }: Beat): Announcement {
  const name = isolateName(boxes.find(({ toAct }) => toAct)?.guest?.name ?? '');
  if (kind === 'blackjack') return { headline: 'Blackjack', detail: name };
  if (kind === 'split') return { headline: 'Split', detail: `${name} plays the pair apart` };
  if (kind === 'shuffle') return { headline: 'Shuffling', detail: 'A fresh shoe' };
  if (kind === 'peek') return { headline: 'Dealer peeks', detail: 'Is it blackjack?' };
  if (kind !== 'dealer-card') return { headline: 'No more bets', detail: 'Good luck, everyone' };
  return {
    headline: `Dealer has ${dealer.blackjack ? 'blackjack' : dealer.total}`,
    detail: dealer.bust ? 'Too many' : 'The dealer’s hand',
  };
}
