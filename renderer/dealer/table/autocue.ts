import { counted } from '../../../electron/contract/figures.ts';
import type { Beat, BoxView, FeltView } from '../../../electron/contract/table/felt-view.ts';
import { findHandJustDealt, findHandToPlay, type HandToPlay } from '../../ui/hand-in-play.ts';
import {
  callDealersTotal,
  callToTheBoxes,
  sentences,
  spokenFigure,
  spokenList,
  spokenNameAt,
} from './calls.ts';
import { nameAt, type Cue } from './cue.ts';
import { room } from './room-language.ts';
import { cueForChangeOver, cueForFinal, cueForRealCard } from './special-cues.ts';
import type { TableEvening } from './table-evening.ts';

const HANDS_LEFT = ['none', 'one', 'two', 'three'] as const;
const MOVE_ON = 'Press Next, at the top';

const namesAt = (boxes: readonly BoxView[]): string[] => [...new Set(boxes.map(spokenNameAt))];

function cueForBetting({ felt, controls }: TableEvening): Cue {
  const { words } = room;
  const seated = felt.boxes.filter(({ guest }) => guest);
  if (seated.length === 0) {
    return { say: words.call_table_open(), next: 'Seat a guest at any box' };
  }
  if (felt.called.length > 0) return { say: callToTheBoxes(felt), next: 'Their bets, or deal' };
  if (seated.every(({ bet }) => bet === 0)) {
    const next = controls.deal.sameBets ? 'New bets, or the same again' : 'Tap each guest’s chips';
    return { say: words.call_place_bets(), next };
  }
  const next = controls.deal.barred ?? `Deal to ${counted(controls.deal.boxes, 'box', 'boxes')}`;
  const undecided = namesAt(
    seated.filter(
      ({ number, bet, guest }) =>
        bet === 0 && guest?.chips && !controls.boxes[number - 1]?.bet?.standing,
    ),
  );
  if (undecided.length === 0) return { say: words.call_no_more_bets(), next };
  const count = undecided.length;
  const question = count <= 2 && words.call_are_you_in({ names: spokenList(undecided), count });
  return { say: sentences(words.call_more_bets(), question), next };
}

function cueForInsurance({ felt, controls }: TableEvening): Cue {
  const asked = felt.boxes.find((_, index) => controls.boxes[index]?.insurance?.evenMoney);
  const { words } = room;
  const offer = asked
    ? words.call_even_money({ name: spokenNameAt(asked) })
    : words.call_insurance_pays();
  const next = felt.dealer.holeCardDown ? 'The dealer peeks' : 'The boxes play';
  return { say: sentences(words.call_insurance(), offer), next };
}

function cueForHand(
  { boxes, dealer }: FeltView,
  { box, hand, place }: HandToPlay,
  mayHit: boolean,
): Cue {
  const { words } = room;
  const { lowTotal: low, total: high } = hand;
  const facts = {
    name: spokenNameAt(box),
    total: low === null ? high : words.call_either_total({ low, high }),
    up: dealer.total === 11 && dealer.cards.length === 1 ? 'ace' : dealer.total,
  };
  const say = sentences(
    box.hands.length > 1
      ? words.call_hand_has({ ...facts, hand: place })
      : words.call_you_have(facts),
    mayHit ? words.call_card_or_stand() : words.call_split_or_stand(),
  );

  const boxesInOrder = [...boxes.slice(box.number - 1), ...boxes.slice(0, box.number - 1)];
  const waiting = boxesInOrder.find(({ hands }) =>
    hands.some(({ status }) => status === 'waiting'),
  );
  if (waiting === box) return { say, next: `${nameAt(box)}, hand ${place + 1}` };
  return { say, next: waiting ? `${nameAt(waiting)}, box ${waiting.number}` : 'The dealer’s hand' };
}

function callDealersHand({ dealer }: FeltView): string {
  if (dealer.bust) return room.words.call_dealer_busts_with({ total: dealer.total });
  return dealer.total >= 17 ? callDealersTotal(dealer) : '';
}

function callPaying({ boxes }: FeltView): string {
  const { words } = room;
  const winners = boxes.filter(({ net }) => net !== null && net > 0);
  const names = namesAt(winners);
  const [name] = names;
  if (name === undefined) return words.call_no_winners();
  if (names.length > 3) return words.call_paying_boxes({ count: winners.length });
  if (names.length > 1) return words.call_paying({ names: spokenList(names) });
  const won = winners.reduce((sum, { net }) => sum + (net ?? 0), 0);
  return words.call_wins({ name, amount: spokenFigure(won) });
}

const cueForResults = (felt: FeltView): Cue => ({
  say: sentences(callDealersHand(felt), callPaying(felt)),
  next: 'Take the next bets',
});

function cueForPhase(evening: TableEvening): Cue {
  const { felt, controls } = evening;
  if (felt.wanted) return cueForRealCard(felt, felt.wanted);
  const turn = findHandToPlay(felt);
  if (turn) return cueForHand(felt, turn, !controls.boxes[turn.box.number - 1]?.moves?.barred.hit);
  if (felt.phase === 'insurance') return cueForInsurance(evening);
  const cue = felt.phase === 'results' ? cueForResults(felt) : cueForBetting(evening);
  return felt.final ? cueForFinal(evening, cue) : cueForChangeOver(evening, cue);
}

/** Another game has its own `phaseCue`, and shares the openings and the closing calls. */
export function cueForEvening(evening: TableEvening, isClosed = false, phaseCue?: Cue): Cue {
  const { words } = room;
  const { felt, closing, roulette } = evening;
  if (isClosed && felt.phase === 'betting')
    return { say: words.call_table_closed(), next: MOVE_ON };
  const { say, next } = phaseCue ?? cueForPhase(evening);
  const openings = [...new Set(felt.events)].map((event) =>
    event === 'voided' && roulette ? words.call_spin_void() : words.call_opening({ event }),
  );
  const left = ['betting', 'results'].includes(felt.phase) && HANDS_LEFT[closing.handsLeft ?? -1];
  const call = left && (closing.ofSpins ? words.call_spins_left : words.call_hands_left)({ left });
  return {
    say: sentences(...openings, say, call),
    next: isClosed && felt.phase === 'results' ? MOVE_ON : next,
  };
}

/** While the cards are coming out, the dealer calls each as the room sees it. */
export function cueForBeat(beat: Beat): Cue {
  const { hand } = findHandJustDealt(beat) ?? { hand: beat.dealer };
  const { words } = room;
  const say = {
    shuffle: words.call_shuffling(),
    deal: words.call_dealing(),
    blackjack: words.call_blackjack_for({
      name: spokenNameAt(beat.boxes.find(({ toAct }) => toAct)),
    }),
    split: words.call_splitting(),
    peek: words.call_peeking(),
    'guest-card': sentences(words.call_that_makes(hand), hand.bust && words.call_too_many()),
    'dealer-card': callDealersTotal(hand),
  }[beat.kind];
  return { say, next: 'Any press skips ahead' };
}
