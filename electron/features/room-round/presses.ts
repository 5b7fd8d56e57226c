// The dealer's presses in a room round. Each deals one card at most, so no view holds a card that the room has yet to see.
import { Refused } from '../../contract/refusal.ts';
import type { Move } from '../../contract/table/controls.ts';
import { refuseIf } from '../../core/objection.ts';
import type { World } from '../../core/world.ts';
import { nextFromShoe } from '../../games/blackjack/croupier.ts';
import type { Input } from '../../games/blackjack/round.ts';
import { refillShoe, withoutNextCard } from '../../games/blackjack/shoe.ts';
import {
  foulObjection,
  openDeal,
  stakesBack,
  undo,
  withStatus,
  withUndoStep,
  replayRoom,
  type CrowdStake,
  type GivenAnswer,
  type Presses,
  type Table,
  type TableChange,
  type TableDecider,
} from '../table/index.ts';
import { answerAtBoxes, boxesToAnswer, stakesAfterStep, withAnswers } from './answers.ts';
import { isDeciding, requireRoom, type Room } from './room.ts';

/** Plays the round on by these stakes and inputs. The crowd's chips follow from the round. */
function playOn(
  table: Table,
  room: Room,
  stakes: readonly CrowdStake[],
  added: readonly Input[],
  holeCard = room.dealt.holeCard,
): TableChange {
  const { dealt, played } = room;
  let inputs: readonly Input[] = [...dealt.inputs, ...added];
  let { awaits } = replayRoom({ ...dealt, inputs }, stakes);
  // A real hole card goes down unseen, so there is nothing to key in for it.
  if (dealt.real && awaits === 'hole-card') {
    inputs = [...inputs, { kind: 'hole-card' }];
    ({ awaits } = replayRoom({ ...dealt, inputs }, stakes));
  }
  const round = { ...dealt, inputs, holeCard, results: awaits === 'nothing' ? [] : null };
  return {
    table: { ...table, round, crowd: { ...table.crowd, round: { ...played, stakes } } },
    round: withStatus(round),
    drawn: [],
  };
}

const deal: TableDecider<'deal'> = (play, _, world) => {
  const { before, repeated, table, events } = openDeal(play, world);
  const { bets, ...opened } = table.round;
  const round = { ...opened, bets: [], isRoom: true } as const;
  const stakes = bets.map(({ guest, amount }): CrowdStake => ({
    guest,
    bet: amount,
    isSeated: true,
    staked: amount,
    net: 0,
  }));
  const crowd = {
    ...table.crowd,
    isHeld: false,
    round: { id: round.id, betting: table.crowd.betting, status: 'in-play', stakes, answers: [] },
  } as const;
  // The boxes' bets become stakes among the crowd's, whose side of the ledger takes the same chips again.
  const movements = before.seats.flatMap(stakesBack);
  const change = {
    table: { ...table, round, crowd, undoSteps: [] },
    round: withStatus(round),
    drawn: [],
    events,
    movements,
  };
  return {
    ...(round.real ? withUndoStep(before, { kind: 'deal', round: round.number }, change) : change),
    movements: [...repeated, ...movements],
  };
};

/** The app's own cards are not undone, since the whole room has seen them and would decide again. */
function dealNextCard(table: Table, room: Room, world: World): TableChange {
  const { holeCard } = room.dealt;
  const onTable = [...room.cards, ...room.dealer, ...(holeCard ? [holeCard] : [])];
  const isEmpty = table.shoe.stock.length === 0;
  let shoe = isEmpty ? refillShoe(table.shoe, onTable, world.randomBelow) : table.shoe;
  const next = nextFromShoe(room.awaits, room.dealer, holeCard, () => {
    const [card] = shoe.stock;
    shoe = withoutNextCard(shoe);
    return card;
  });
  if (!next) throw new Refused('wrong-moment', 'The shoe has no card left. Void the round.');
  return {
    ...playOn(
      { ...table, shoe, undoSteps: [] },
      room,
      room.played.stakes,
      [next.input],
      next.holeCard,
    ),
    events: isEmpty ? ['ran-out'] : [],
  };
}

const hurry: TableDecider<'hurry'> = ({ table }, _, world) => {
  const room = requireRoom(table);
  if (isDeciding(room)) return playOn(table, room, stakesAfterStep(room), []);
  if (room.dealt.real)
    throw new Refused('wrong-moment', 'Key in what the table is waiting for first.');
  return dealNextCard(table, room, world);
};

const keyIn: TableDecider<'card' | 'peek'> = ({ table }, command) => {
  const room = requireRoom(table);
  const wanted = command.type === 'peek' ? ['peek'] : ['guest-card', 'dealer-card'];
  if (!room.dealt.real || !wanted.includes(room.awaits)) refuseIf(foulObjection('out-of-turn'));
  if (command.type === 'peek') {
    const peek = { kind: 'peek', blackjack: command.blackjack } as const;
    return withUndoStep(table, peek, playOn(table, room, room.played.stakes, [peek]));
  }
  const { card } = command;
  const summary =
    room.awaits === 'guest-card'
      ? ({ kind: 'room-card', card } as const)
      : ({ kind: 'card', box: null, card } as const);
  return withUndoStep(
    table,
    summary,
    playOn(table, room, room.played.stakes, [{ kind: 'card', card }]),
  );
};

/** The dealer's latest answer for a box, which Undo takes back for as long as its step is open. */
export const latestBoxAnswer = (table: Table): GivenAnswer | undefined =>
  table.crowd.round?.answers.findLast(({ box }) => box);

const undoAnswerOrStep: TableDecider<'undo'> = (play, command, world) => {
  const latest = latestBoxAnswer(play.table);
  if (!latest) return undo(play, command, world);
  const room = requireRoom(play.table);
  return {
    table: withAnswers(
      play.table,
      room,
      room.played.answers.filter((answer) => answer !== latest),
    ),
    events: ['undone'],
  };
};

const move: TableDecider<Move> = (play, command) =>
  answerAtBoxes(
    play,
    [command.box],
    command.type,
    'amount' in command ? command.amount : undefined,
  );

export const ROOM_PRESSES: Presses = {
  deal,
  hurry,
  card: keyIn,
  peek: keyIn,
  undo: undoAnswerOrStep,
  hit: move,
  stand: move,
  double: move,
  split: move,
  surrender: move,
  insure: (play, { box, amount }) => answerAtBoxes(play, [box], 'insure', amount),
  'even-money': (play, { box }) => answerAtBoxes(play, [box], 'even-money'),
  'decline-insurance': (play, { box }) => answerAtBoxes(play, [box], 'decline'),
  'close-insurance': (play) =>
    answerAtBoxes(play, boxesToAnswer(play, requireRoom(play.table)), 'decline'),
};
