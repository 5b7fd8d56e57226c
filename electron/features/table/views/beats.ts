// A command may deal many cards at once. These are the tables in between, one card at a time.
import type { Beat, TableEvent } from '../../../contract/table/felt-view.ts';
import type { NameOf } from '../../../core/guests/guest.ts';
import { dealerBlackjack } from '../../../games/blackjack/felt.ts';
import { isBlackjack } from '../../../games/blackjack/hand.ts';
import { advance, openRound, type Input, type Round } from '../../../games/blackjack/round.ts';
import { payments } from '../dealt-round.ts';
import type { Play } from '../play.ts';
import { freshSeat, seatAt } from '../table.ts';
import { cardsOnTheFelt, placeOf } from './box-view.ts';

/** What the dealer's latest command brought about. It is not stored. */
export interface TableNews {
  readonly events: readonly TableEvent[];
  /** How many of the round's inputs the room had seen before it; `null` if it added none. */
  readonly seen: number | null;
}

function kindOf({ awaits, dealer, boxes }: Round, input: Input): Beat['kind'] | null {
  if (input.kind === 'peek' || input.kind === 'split') return input.kind;
  if (input.kind === 'hole-card') return 'deal';
  if (input.kind !== 'card') return null;
  if (awaits.kind !== 'guest-card') return dealer.length > 0 ? 'dealer-card' : 'deal';
  const opening = boxes.some(
    ({ hands }) => hands.length === 1 && (hands[0]?.cards.length ?? 0) < 2,
  );
  if (!opening) return 'guest-card';
  const hand = { ...awaits.hand, cards: [...awaits.hand.cards, input.card] };
  return isBlackjack(hand) ? 'blackjack' : 'deal';
}

export function beatsOf(play: Play, { events, seen }: TableNews, nameOf: NameOf): Beat[] {
  const dealt = play.table.round;
  // Real cards come out at the dealer's own pace, and a room round's at its clock's.
  if (!dealt || dealt.real || dealt.isRoom || dealt.spin || seen === null) return [];

  // The chips have been paid by now, but not as far as the room knows.
  const unpaid = new Map<string, number>();
  for (const { guest, to, amount } of payments(dealt.results ?? [])) {
    const id = play.guests.idOf(guest);
    if (to === 'purse') unpaid.set(id, (unpaid.get(id) ?? 0) + amount);
  }
  // Whoever has since cashed out is still shown their cards.
  const players = dealt.bets
    .filter(({ box }) => !seatAt(play.table, box))
    .map(({ box, guest }) => ({ ...freshSeat(guest), box }));
  const asDealt = { ...play, table: { ...play.table, seats: [...play.table.seats, ...players] } };
  function beat(
    kind: Beat['kind'],
    round: Round,
    landed: Beat['landed'] = null,
    after?: Beat,
  ): Beat {
    const isOneBox = kind === 'deal' && after?.kind === 'deal' && landed;
    // The round is shown as still waiting for the dealer, so that no hand is to play and none is yet compared.
    const { dealer, boxes } = cardsOnTheFelt(
      asDealt,
      {
        ...round,
        awaits: { kind: 'dealer-card' },
      },
      nameOf,
      isOneBox ? [landed.box] : undefined,
    );
    return {
      kind,
      landed,
      dealer,
      boxes: boxes.map(({ guest, ...box }) => ({
        ...box,
        toAct: kind !== 'deal' && box.number === landed?.box,
        guest: guest && { ...guest, chips: guest.chips - (unpaid.get(guest.id) ?? 0) },
      })),
    };
  }

  let round = dealt.inputs.slice(0, seen).reduce(advance, openRound(dealt.rules, dealt.bets));
  const beats = events.includes('shuffled') ? [beat('shuffle', round)] : [];
  for (const input of dealt.inputs.slice(seen)) {
    const before = round;
    round = advance(round, input);
    const kind = kindOf(before, input);
    const landed = 'hand' in before.awaits ? placeOf(before.awaits) : null;
    // What a peek finds is not known until the card is turned.
    const next = kind && beat(kind, kind === 'peek' ? before : round, landed, beats.at(-1));
    // A dealer's blackjack decides every hand as it lands, but its results wait for the view as any others do.
    if (next)
      beats.push(
        kind === 'dealer-card' && dealerBlackjack(round) === 'yes'
          ? { ...next, boxes: beat(kind, before).boxes }
          : next,
      );
  }

  // A card for the hand that is now to play needs no beat of its own: the view shows it.
  const { awaits } = round;
  const last = beats.at(-1);
  const playsOn =
    awaits.kind === 'move' &&
    last?.kind === 'guest-card' &&
    last.landed?.box === awaits.box.number &&
    last.landed.hand === awaits.box.hands.indexOf(awaits.hand);
  return playsOn ? beats.slice(0, -1) : beats;
}
