import { counted, figure } from '../../../electron/contract/figures.ts';
import type {
  Beat,
  BoxView,
  FeltView,
  TableEvent,
} from '../../../electron/contract/table/felt-view.ts';
import { findHandJustDealt, findHandToPlay, type HandToPlay } from '../../ui/hand-in-play.ts';
import { isolateName } from '../../ui/sentences.ts';
import { nameAt, type Cue } from './cue.ts';
import { cueForChangeOver, cueForFinal, cueForRealCard } from './special-cues.ts';
import type { TableEvening } from './table-evening.ts';
import { listWords } from '../../ui/formats.ts';

const OPENINGS: Record<TableEvent, string> = {
  shuffled: 'A fresh shoe.',
  'ran-out': 'I am shuffling the discards.',
  undone: 'Correction.',
  burnt: 'That card is burnt.',
  'false-alarm': 'My mistake: no blackjack, so we play on.',
  'missed-blackjack': 'I missed it, so doubles and splits go back.',
  'changed-over': 'To the table, please:',
  voided: 'That round is void, and your stakes are back.',
};

/** A call's index is the number of hands that are left. */
const CLOSING_CALLS = [
  'That was the last hand.',
  'Last hand now.',
  'Two hands to go.',
  'Last three hands.',
];

const CLOSING_SPINS = [
  'That was the last spin.',
  'Last spin now.',
  'Two spins to go.',
  'Last three spins.',
];
const MOVE_ON = 'Press Next, at the top';

const namesAt = (boxes: readonly BoxView[]): string[] => [...new Set(boxes.map(nameAt))];

function cueForBetting({ felt, controls }: TableEvening): Cue {
  const seated = felt.boxes.filter(({ guest }) => guest);
  if (seated.length === 0) {
    return { say: 'The table is open. Who would like to play?', next: 'Seat a guest at any box' };
  }
  if (felt.called.length > 0) {
    const calls = felt.called.map(({ box, name }) => `${isolateName(name)}, box ${box}.`);
    return { say: calls.join(' '), next: 'Their bets, or deal' };
  }
  if (seated.every(({ bet }) => bet === 0)) {
    const next = controls.deal.sameBets ? 'New bets, or the same again' : 'Tap each guest’s chips';
    return { say: 'Place your bets, please.', next };
  }
  const next = controls.deal.barred ?? `Deal to ${counted(controls.deal.boxes, 'box', 'boxes')}`;
  const undecided = namesAt(
    seated.filter(
      ({ number, bet, guest }) =>
        bet === 0 && guest?.chips && !controls.boxes[number - 1]?.bet?.standing,
    ),
  );
  if (undecided.length === 0) return { say: 'No more bets, thank you.', next };
  if (undecided.length > 2) return { say: 'Any more bets?', next };
  return { say: `Any more bets? ${listWords(undecided)}, are you in?`, next };
}

function cueForInsurance({ felt, controls }: TableEvening): Cue {
  const asked = felt.boxes.find((_, index) => controls.boxes[index]?.insurance?.evenMoney);
  const offer = asked ? `${nameAt(asked)}, even money?` : 'It pays 2 to 1.';
  const next = felt.dealer.holeCardDown ? 'The dealer peeks' : 'The boxes play';
  return { say: `I have an ace. Insurance, anyone? ${offer}`, next };
}

function cueForHand(
  { boxes, dealer }: FeltView,
  { box, hand, place }: HandToPlay,
  mayHit: boolean,
): Cue {
  const total = hand.lowTotal === null ? hand.total : `${hand.lowTotal} or ${hand.total}`;
  const holding = box.hands.length > 1 ? `hand ${place} has` : 'you have';
  const up = dealer.total === 11 && dealer.cards.length === 1 ? 'ace' : dealer.total;
  const say = `${nameAt(box)}, ${holding} ${total} against my ${up}. ${mayHit ? 'Card' : 'Split'} or stand?`;

  const boxesInOrder = [...boxes.slice(box.number - 1), ...boxes.slice(0, box.number - 1)];
  const waiting = boxesInOrder.find(({ hands }) =>
    hands.some(({ status }) => status === 'waiting'),
  );
  if (waiting === box) return { say, next: `${nameAt(box)}, hand ${place + 1}` };
  return { say, next: waiting ? `${nameAt(waiting)}, box ${waiting.number}` : 'The dealer’s hand' };
}

function dealersHandWords({ dealer }: FeltView): string {
  if (dealer.blackjack) return 'Dealer has blackjack.';
  if (dealer.bust) return `Dealer busts with ${dealer.total}.`;
  return dealer.total >= 17 ? `Dealer has ${dealer.total}.` : '';
}

function cueForResults(felt: FeltView): Cue {
  const winners = felt.boxes.filter(({ net }) => net !== null && net > 0);
  const names = namesAt(winners);
  const won = winners.reduce((sum, { net }) => sum + (net ?? 0), 0);
  let paying = `Paying ${listWords(names)}.`;
  if (names.length === 0) paying = 'No winners this time.';
  if (names.length === 1) paying = `${names[0]} wins ${figure(won)}.`;
  if (names.length > 3) paying = `Paying ${winners.length} boxes.`;
  return { say: `${dealersHandWords(felt)} ${paying}`.trim(), next: 'Take the next bets' };
}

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
  if (isClosed && evening.felt.phase === 'betting')
    return { say: 'The table is closed, thank you.', next: MOVE_ON };
  const { say, next } = phaseCue ?? cueForPhase(evening);
  const openings = new Set(evening.felt.events.map((event) => OPENINGS[event]));
  const { felt, closing } = evening;
  const call = ['betting', 'results'].includes(felt.phase)
    ? (closing.ofSpins ? CLOSING_SPINS : CLOSING_CALLS)[closing.handsLeft ?? -1]
    : undefined;
  return {
    say: [...openings, say, ...(call ? [call] : [])].join(' '),
    next: isClosed && felt.phase === 'results' ? MOVE_ON : next,
  };
}

/** While the cards are coming out, the dealer calls each as the room sees it. */
export function cueForBeat(beat: Beat): Cue {
  const { hand } = findHandJustDealt(beat) ?? { hand: beat.dealer };
  const called = `${hand.total}${hand.bust ? '. Too many' : ''}.`;
  const say = {
    shuffle: 'One moment while I shuffle.',
    deal: 'No more bets. Good luck, everyone.',
    blackjack: `Blackjack for ${nameAt(beat.boxes.find(({ toAct }) => toAct))}!`,
    split: 'Splitting the pair.',
    peek: 'Checking for blackjack.',
    'guest-card': `That makes ${called}`,
    'dealer-card': `Dealer has ${hand.blackjack ? 'blackjack.' : called}`,
  }[beat.kind];
  return { say, next: 'Any press skips ahead' };
}
