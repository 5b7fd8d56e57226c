// A room round in the dealer's window: the seven boxes as ever, each with its own hand, and all deciding at once.
import type { TableView } from '../../contract/dealer-view.ts';
import type { RoomRoundControls } from '../../contract/room-round/views.ts';
import type { Wanted } from '../../contract/table/felt-view.ts';
import type { Evening } from '../../core/evening.ts';
import { pick } from '../../core/pick.ts';
import type { Box } from '../../games/blackjack/box.ts';
import type { Round } from '../../games/blackjack/round.ts';
import {
  dealtBox,
  insuranceControls,
  moveControls,
  playOnShow,
  type Play,
} from '../table/index.ts';
import { boxesToAnswer } from './answers.ts';
import { latestBoxAnswer } from './presses.ts';
import { dealerOf, roomRoundView } from './room-view.ts';
import { asGuestsRound, roomOf, stakeAtBox, type Room } from './room.ts';

function wantedBy({ awaits, dealer, holeCardDown, dealt }: Room): Wanted | null {
  if (!dealt.real) return null;
  if (awaits === 'guest-card') return { kind: 'room-card' };
  if (awaits === 'dealer-card')
    return { kind: holeCardDown ? 'hole-card' : dealer.length === 0 ? 'up-card' : 'dealer-card' };
  return awaits === 'peek' ? { kind: 'peek' } : null;
}

/** Puts a room round's hands and buttons into the seven boxes' view, which has none of them. */
export function withRoomRound(play: Play, view: TableView): TableView {
  const room = roomOf(play.table, play.table.round);
  if (!room) return view;
  const { felt, controls } = view;
  const waiting = boxesToAnswer(play, room);
  const roundAt = (number: number): { round: Round; box: Box } | undefined => {
    const stake = stakeAtBox(play, room, number);
    return stake && asGuestsRound(room.wayOf(stake), stake.guest, number);
  };
  const undoing = latestBoxAnswer(play.table);
  return {
    ...view,
    felt: {
      ...felt,
      phase:
        room.awaits === 'nothing'
          ? 'results'
          : room.awaits === 'insurance'
            ? 'insurance'
            : 'playing',
      dealer: dealerOf(room),
      wanted: wantedBy(room),
      boxes: felt.boxes.map((box) => {
        const own = roundAt(box.number);
        return own
          ? { ...box, ...dealtBox(own.round, own.box), toAct: waiting.includes(box.number) }
          : box;
      }),
    },
    controls: {
      ...controls,
      undo: undoing ? `Box ${undoing.box}’s answer` : controls.undo,
      boxes: controls.boxes.map((buttons, at) => {
        const own = waiting.includes(at + 1) && roundAt(at + 1);
        if (!own) return buttons;
        const { round, box } = own;
        return round.awaits.kind === 'move'
          ? { ...buttons, moves: moveControls(play, round, round.awaits) }
          : { ...buttons, insurance: insuranceControls(play, round, box) };
      }),
    },
  };
}

export function roomRoundControls(evening: Evening): RoomRoundControls | null {
  const crowd = evening.table?.crowd;
  return crowd?.game === 'room-round'
    ? { round: roomRoundView(playOnShow(evening)), ...pick(crowd, 'dealsItself', 'isHeld') }
    : null;
}
