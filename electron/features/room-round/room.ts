// The room round on a table, as the engine has it.
import { Refused } from '../../contract/refusal.ts';
import type { Box } from '../../games/blackjack/box.ts';
import { isAsked, type RoomRound, type Way } from '../../games/blackjack/room.ts';
import type { Round } from '../../games/blackjack/round.ts';
import { voteKeyOf } from '../crowd/index.ts';
import {
  byGuest,
  firstSeatOf,
  roundInPlay,
  seatAt,
  replayRoom,
  type CrowdRound,
  type CrowdStake,
  type DealtRound,
  type Play,
  type Table,
} from '../table/index.ts';

export interface Room extends RoomRound {
  readonly dealt: DealtRound;
  readonly played: CrowdRound;
  /** Names the open step. */
  readonly step: string;
}

export function roomOf({ crowd: { round: played } }: Table, dealt: DealtRound | null): Room | null {
  if (!dealt?.isRoom || played?.id !== dealt.id) return null;

  const room = replayRoom(dealt, played.stakes);
  // A card that is keyed in again as another makes another step.
  return {
    ...room,
    dealt,
    played,
    step: `${dealt.id} ${voteKeyOf(dealt.inputs)} ${room.awaits[0]}`,
  };
}

export function requireRoom(table: Table): Room {
  const room = roomOf(table, roundInPlay(table));
  if (!room) throw new Refused('wrong-moment', 'No room round is being played.');
  return room;
}

export const isDeciding = ({ awaits }: RoomRound): boolean =>
  awaits === 'insurance' || awaits === 'move';

export const guestsAsked = (room: RoomRound): number =>
  room.ways.reduce((sum, way) => sum + (isAsked(room, way) ? way.guests : 0), 0);

/** A way's round as one guest's own, so that the table's checks and views can read it. */
export function asGuestsRound(
  { round }: Way,
  guest: string,
  number = 1,
): { round: Round; box: Box } {
  const box = { ...(round.boxes[0] as Box), number, guest };
  return {
    box,
    round: {
      ...round,
      boxes: [box],
      awaits: 'box' in round.awaits ? { ...round.awaits, box } : round.awaits,
    },
  };
}

/** The stake that the dealer's buttons at a box play. */
export function stakeAtBox(
  { table, guests }: Play,
  room: Room,
  box: number,
): CrowdStake | undefined {
  const seat = seatAt(table, box);
  return seat && firstSeatOf(table, guests, seat.guest) === seat
    ? byGuest(room.played.stakes, guests).get(guests.idOf(seat.guest))
    : undefined;
}
