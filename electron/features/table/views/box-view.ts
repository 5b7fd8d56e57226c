// Built field by field from the engine's round, which never knew the hole card or the shoe's order.
import { BOX_NUMBERS } from '../../../contract/limits.ts';
import type {
  BackerView,
  BoxView,
  CardsView,
  FeltView,
  FinalistView,
  HandView,
  SeatedGuest,
} from '../../../contract/table/felt-view.ts';
import type { NameOf } from '../../../core/guests/guest.ts';
import type { Box } from '../../../games/blackjack/box.ts';
import type { Card } from '../../../games/blackjack/card.ts';
import {
  isBlackjack,
  isBust,
  isTwoCard21,
  totalOf,
  type Hand,
} from '../../../games/blackjack/hand.ts';
import { takesDecision } from '../../../games/blackjack/moves.ts';
import { boxesToInsure, isOver, type Round } from '../../../games/blackjack/round.ts';
import { insuranceNet, netOf, outcomeOf } from '../../../games/blackjack/settlement.ts';
import { finalStanding } from '../final-hands.ts';
import type { Play } from '../play.ts';
import { seatAt } from '../table.ts';
import { crowdAt } from './crowd-totals.ts';

export function cardsView(cards: readonly Card[], blackjack: boolean, inPlay: boolean): CardsView {
  const { best, soft } = totalOf(cards);
  const lowTotal = soft && inPlay ? best - 10 : null;
  return { cards, total: best, lowTotal, blackjack, bust: isBust(cards) };
}

/** A box's number, and which of its hands it is, from 0. */
export function placeOf({ box, hand }: { box: Box; hand: Hand }): { box: number; hand: number } {
  return { box: box.number, hand: box.hands.indexOf(hand) };
}

function statusOf(round: Round, box: Box, hand: Hand): HandView['status'] {
  if (round.awaits.kind === 'move' && round.awaits.hand === hand) return 'to-play';
  if (isOver(round)) return 'played';
  return hand.cards.length < 2 || takesDecision(hand, box, round.rules) ? 'waiting' : 'played';
}

function handView(round: Round, box: Box, hand: Hand): HandView {
  const status = statusOf(round, box, hand);
  const stake = hand.stakes[0] ?? { guest: box.guest, bet: 0, extra: 0 };
  const outcome = outcomeOf(round, box, hand);
  return {
    ...cardsView(hand.cards, isBlackjack(hand), status !== 'played'),
    status,
    closedBy: hand.closedBy,
    bet: stake.bet,
    extra: stake.extra,
    result: outcome && { outcome, net: netOf(stake, outcome, round.rules) },
  };
}

export function dealtBox(
  round: Round,
  box: Box,
): Omit<BoxView, 'number' | 'guest' | 'backers' | 'crowd' | 'finalist'> {
  const hands = box.hands.map((hand) => handView(round, box, hand));
  const insurance = box.insurance ? { amount: box.insurance, net: insuranceNet(round, box) } : null;
  const nets = [...hands.map(({ result }) => result?.net ?? null), insurance ? insurance.net : 0];
  return {
    bet: box.openingBet,
    hands,
    insurance,
    toAct:
      ('box' in round.awaits && round.awaits.box === box) || boxesToInsure(round).includes(box),
    net: nets.every((net) => net !== null) ? nets.reduce((sum, net) => sum + net, 0) : null,
  };
}

function seatedGuest({ guests }: Play, guestId: string, nameOf: NameOf): SeatedGuest {
  const guest = guests.get(guestId);
  const { id, number, balances } = guest;
  return { id, number, name: nameOf(guest), chips: balances.purse };
}

type Backing = Omit<BackerView, 'name'>;

function backingOf(round: Round, box: Box): Backing[] {
  const stakes = box.hands.flatMap((hand) => {
    const outcome = outcomeOf(round, box, hand);
    return hand.stakes
      .slice(1)
      .map((stake) => ({ ...stake, net: outcome && netOf(stake, outcome, round.rules) }));
  });
  return [...Map.groupBy(stakes, ({ guest }) => guest)].map(([id, theirs]) => ({
    id,
    staked: theirs.reduce((sum, { bet, extra }) => sum + bet + extra, 0),
    net: theirs.reduce<number | null>(
      (sum, { net }) => (sum === null || net === null ? null : sum + net),
      0,
    ),
  }));
}

/** While a hand lies on the felt, the button is still that hand's. */
function finalistsOf({ table }: Play, round: Round | null): FinalistView[] {
  const standing = finalStanding(table, round !== null && !isOver(round));
  if (!standing) return [];
  const { chips, alive, over } = standing;
  const playing = chips.filter((_, seat) => alive[seat]);
  const lead = Math.max(...playing);
  const level = Math.min(...playing) === lead;
  const button = round ? (round.boxes[0]?.number ?? 0) - 1 : over ? -1 : standing.button;
  return chips.map((stack, seat) => ({
    gap: lead - stack,
    leading: !level && alive[seat] === true && stack === lead,
    // When it is over, a runner-up is shown by how much.
    out: !alive[seat] && !(over && stack > 0 && stack < lead),
    won: over && standing.places[seat] === 1,
    button: seat === button,
  }));
}

function boxView(
  play: Play,
  round: Round | null,
  number: number,
  nameOf: NameOf,
): Omit<BoxView, 'crowd' | 'finalist'> {
  const seat = seatAt(play.table, number);
  const guest = seat ? seatedGuest(play, seat.guest, nameOf) : null;
  // A guest who has cashed out takes their finished cards with them.
  const box = seat && round?.boxes.find((each) => each.number === number);
  const waiting = (seat?.backers ?? [])
    .filter(({ bet }) => bet > 0)
    .map(({ guest: id, bet }) => ({ id, staked: bet, net: null }));
  const backers = (round && box ? backingOf(round, box) : waiting).map((backing) => ({
    ...backing,
    name: nameOf(play.guests.get(backing.id)),
  }));
  if (round && box) return { number, guest, backers, ...dealtBox(round, box) };
  return {
    number,
    guest,
    backers,
    bet: seat?.bet ?? 0,
    hands: [],
    insurance: null,
    toAct: false,
    net: null,
  };
}

export function cardsOnTheFelt(
  play: Play,
  round: Round | null,
  nameOf: NameOf,
  numbers: readonly number[] = BOX_NUMBERS,
): Pick<FeltView, 'dealer' | 'boxes'> {
  const cards = round?.dealer ?? [];
  const finalists = finalistsOf(play, round);
  return {
    dealer: {
      ...cardsView(cards, isTwoCard21(cards), false),
      holeCardDown: round?.holeCardDown ?? false,
    },
    boxes: numbers.map((number) => ({
      ...boxView(play, round, number, nameOf),
      crowd: crowdAt(play.table, number, round),
      finalist: finalists[number - 1] ?? null,
    })),
  };
}
