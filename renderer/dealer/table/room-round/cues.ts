import { counted, figure } from '../../../../electron/contract/figures.ts';
import type {
  RoomRoundControls,
  RoomRoundView,
} from '../../../../electron/contract/room-round/views.ts';
import { dealersOutcomeWords, totalsWords } from '../../../ui/room-round-words.ts';
import { isolateName } from '../../../ui/sentences.ts';
import type { Cue } from '../cue.ts';
import { cueForRealCard } from '../special-cues.ts';
import type { TableEvening } from '../table-evening.ts';

const dealsNextWords = ({ dealsItself, isHeld }: RoomRoundControls): string =>
  isHeld ? 'Press Carry on' : dealsItself ? 'It deals itself' : 'Deal when they are in';

function cueForBetting(controls: RoomRoundControls): Cue {
  const { players } = controls.round.next;
  const say =
    players === 0
      ? 'One hand for the whole room. Place your bets, please.'
      : `${counted(players, 'guest is', 'guests are')} in. Any more bets?`;
  return { say, next: dealsNextWords(controls) };
}

function cueForDeciding({ round, isHeld }: RoomRoundControls, { felt }: TableEvening): Cue {
  const deciding = round.groups.filter(({ position }) => position === 'deciding');
  const [only, other] = deciding;
  const up = round.dealer.total === 11 ? 'ace' : round.dealer.total;
  const who = round.asked === round.players ? 'You have' : `${figure(round.asked)} still in, on`;
  const say =
    only && !other && only.totals.length === 1
      ? `${who} ${totalsWords(only.totals)} against my ${up}. Card or stand?`
      : `${figure(round.asked)} still in, against my ${up}. Card or stand?`;
  return { say, next: askBoxesWords(felt) ?? (isHeld ? 'Press Carry on' : 'Wait, or Hurry') };
}

function askBoxesWords({ boxes }: TableEvening['felt']): string | null {
  const asked = boxes.filter(({ toAct }) => toAct).map(({ number }) => number);
  return asked.length === 0
    ? null
    : `Ask ${asked.length > 1 ? 'boxes' : 'box'} ${asked.join(', ')}`;
}

function cueForDrawing({ groups }: RoomRoundView): Cue {
  const drawing = groups.reduce(
    (sum, { position, guests }) => sum + (position === 'drawing' ? guests : 0),
    0,
  );
  const say = drawing > 0 ? `A card for ${counted(drawing, 'guest')}.` : 'And there is the card.';
  return { say, next: 'The run goes on' };
}

function cueForDealer({ dealer }: RoomRoundView): Cue {
  const total = dealer.blackjack ? 'blackjack' : dealer.total;
  const say =
    dealer.cards.length < 2
      ? 'Now for my hand.'
      : `Dealer has ${total}.${dealer.bust ? ' Too many.' : ''}`;
  return { say, next: 'The results' };
}

function cueForResults(controls: RoomRoundControls): Cue {
  const { won = 0, winners: [best] = [] } = controls.round.results ?? {};
  let paying = 'No winners this time.';
  if (best) {
    const [name, net] = [isolateName(best.name), figure(best.net)];
    paying = won > 1 ? `${figure(won)} guests win. Best: ${name}, ${net}.` : `${name} wins ${net}.`;
  }
  return {
    say: `${dealersOutcomeWords(controls.round)}. ${paying}`,
    next: controls.dealsItself ? dealsNextWords(controls) : 'Take the next bets',
  };
}

export function cueForRoomRound(evening: TableEvening, controls: RoomRoundControls): Cue {
  const { felt } = evening;
  const { round } = controls;
  if (felt.wanted) {
    const cue = cueForRealCard(felt, felt.wanted);
    if (felt.wanted.kind !== 'room-card') return cue;
    if (round.cards.length >= 2) return { ...cue, say: cueForDrawing(round).say };
    const isHoleCardNext = felt.rules.holeCard === 'peek' && round.cards.length === 1;
    return isHoleCardNext ? { ...cue, next: 'Then your own, face down' } : cue;
  }
  switch (round.phase) {
    case 'betting':
      return cueForBetting(controls);
    case 'dealing':
      return { say: 'No more bets. Good luck, everyone.', next: 'The room decides' };
    case 'insurance':
      return {
        say: 'I have an ace. Insurance, anyone? It pays 2 to 1.',
        next: askBoxesWords(felt) ?? 'Wait, or Hurry',
      };
    case 'deciding':
      return cueForDeciding(controls, evening);
    case 'drawing':
      return cueForDrawing(round);
    case 'dealer':
      return cueForDealer(round);
    case 'results':
      return cueForResults(controls);
  }
}
