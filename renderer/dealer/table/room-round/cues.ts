import type {
  RoomRoundControls,
  RoomRoundView,
} from '../../../../electron/contract/room-round/views.ts';
import { dealersOutcomeWords } from '../../../ui/room-round-words.ts';
import { callDealersTotal, callWinners, sentences, spokenFigure } from '../calls.ts';
import type { Cue } from '../cue.ts';
import { room } from '../room-language.ts';
import { cueForRealCard } from '../special-cues.ts';
import type { TableEvening } from '../table-evening.ts';

const dealsNextWords = ({ dealsItself, isHeld }: RoomRoundControls): string =>
  isHeld ? 'Press Carry on' : dealsItself ? 'It deals itself' : 'Deal when they are in';

function cueForBetting(controls: RoomRoundControls): Cue {
  const { players } = controls.round.next;
  const { words } = room;
  const say =
    players === 0
      ? sentences(words.call_room_hand(), words.call_place_bets())
      : sentences(words.call_guests_in({ count: players }), words.call_more_bets());
  return { say, next: dealsNextWords(controls) };
}

function callPosition(round: RoomRoundView): string {
  const { words } = room;
  const [total, ...others] = round.groups.flatMap(({ position, totals }) =>
    position === 'deciding' ? totals : [],
  );
  const up = round.dealer.total === 11 ? 'ace' : round.dealer.total;
  const guests = spokenFigure(round.asked);
  if (total === undefined || others.length > 0) return words.call_still_in({ guests, up });
  return round.asked === round.players
    ? words.call_room_has({ total, up })
    : words.call_still_in_on({ guests, total, up });
}

function cueForDeciding({ round, isHeld }: RoomRoundControls, { felt }: TableEvening): Cue {
  const say = sentences(callPosition(round), room.words.call_card_or_stand());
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
  const say =
    drawing > 0
      ? room.words.call_card_for_guests({ count: drawing })
      : room.words.call_there_is_the_card();
  return { say, next: 'The run goes on' };
}

function cueForDealer({ dealer }: RoomRoundView): Cue {
  const say = dealer.cards.length < 2 ? room.words.call_my_hand() : callDealersTotal(dealer);
  return { say, next: 'The results' };
}

function cueForResults(controls: RoomRoundControls): Cue {
  const { round } = controls;
  return {
    say: `${dealersOutcomeWords(round, room.words)}. ${callWinners(round.results)}`,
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
      return { say: room.words.call_dealing(), next: 'The room decides' };
    case 'insurance':
      return {
        say: sentences(room.words.call_insurance(), room.words.call_insurance_pays()),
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
