import type { FeltView, Wanted } from '../../../electron/contract/table/felt-view.ts';
import { findHandAwaitingCard } from '../../ui/hand-in-play.ts';
import { finalHandWords } from '../../ui/hand-words.ts';
import { spokenList, spokenName, spokenNameAt } from './calls.ts';
import { nameAt, type Cue } from './cue.ts';
import { room } from './room-language.ts';
import type { TableEvening } from './table-evening.ts';

export function wantedWords({ boxes }: FeltView, wanted: Wanted): string {
  if (wanted.kind !== 'guest-card') {
    return {
      'room-card': 'A card for everybody',
      'up-card': 'A card to the dealer, face up',
      'hole-card': 'Turn the hole card over',
      'dealer-card': 'The dealer must draw',
      peek: 'Peek at the hole card. Blackjack?',
    }[wanted.kind];
  }
  const box = boxes[wanted.box - 1];
  const hand = (box?.hands.length ?? 0) > 1 ? `, hand ${wanted.hand + 1}` : '';
  return `A card to box ${wanted.box}${hand}: ${nameAt(box)}`;
}

export function cueForRealCard(felt: FeltView, { kind }: Wanted): Cue {
  const asked = findHandAwaitingCard(felt);
  const { words } = room;
  const say = {
    'guest-card': asked
      ? words.call_card_for({ name: spokenNameAt(asked.box) })
      : words.call_dealing(),
    'room-card': words.call_dealing(),
    'up-card': words.call_dealing(),
    peek: words.call_peeking(),
    'hole-card': words.call_hole_card(),
    'dealer-card': words.call_dealer_draws({ total: felt.dealer.total }),
  }[kind];
  const dealing =
    kind === 'guest-card' &&
    !asked &&
    felt.rules.holeCard === 'peek' &&
    felt.dealer.cards.length > 0;
  return {
    say,
    next: dealing
      ? 'Then your own, face down'
      : kind === 'peek'
        ? 'Say what you see'
        : 'Key in its rank',
  };
}

/** At a final table, bets go down in turn from the button. */
export function cueForFinal({ felt }: TableEvening, cue: Cue): Cue {
  const { final, boxes, phase } = felt;
  const { words } = room;
  if (final?.winners) {
    const names = spokenList(final.winners.map(spokenName));
    return {
      say: words.call_final_won({ names, count: final.winners.length }),
      next: 'End the final',
    };
  }
  if (!final || phase !== 'betting') return cue;
  const button = boxes.findIndex(({ finalist }) => finalist?.button);
  const boxesInOrder = [...boxes.slice(button), ...boxes.slice(0, button)];
  const asked = boxesInOrder.find(({ finalist, bet }) => finalist && !finalist.out && bet === 0);
  if (!asked) return cue;
  return {
    say: `${finalHandWords(final, words)}. ${words.call_your_bet({ name: spokenNameAt(asked) })}`,
    next: 'Every finalist must bet',
  };
}

export function cueForChangeOver({ felt, controls }: TableEvening, cue: Cue): Cue {
  const changes = controls.queue?.changes ?? [];
  if (changes.length === 0) return cue;
  return {
    say: felt.phase === 'results' ? cue.say : room.words.call_change_over(),
    next: 'Press Change over',
  };
}
