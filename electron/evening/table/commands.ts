import type { Command, CommandOf } from '../../contract/requests.ts';
import type { Change } from '../change.ts';
import type { Evening } from '../evening.ts';
import type { World } from '../world.ts';
import { back } from './backing.ts';
import { addChip, clearBets, clearCards, sameBets, setBet } from './betting.ts';
import { changeOver } from './change-over.ts';
import { burn, voidRound } from './corrections.ts';
import { deal } from './deal.ts';
import { answerInsurance, closeInsurance, playMove } from './decisions.ts';
import { keyIn } from './keying.ts';
import { withChipsInPlay, type TableDecider } from './play.ts';
import { moveSeat, seat, seatWalkIn, unseat } from './seating.ts';
import { undo } from './undo.ts';

/** The dealer's commands. Each is given the table and the guests' chips, and no more of the evening. */
const TABLE_COMMANDS = {
  seat,
  'seat-walk-in': seatWalkIn,
  'move-seat': moveSeat,
  unseat,
  'change-over': changeOver,

  'add-chip': addChip,
  'set-bet': setBet,
  back,
  'same-bets': sameBets,
  'clear-bets': clearBets,
  'clear-cards': clearCards,

  deal,
  card: keyIn,
  peek: keyIn,
  insure: answerInsurance,
  'decline-insurance': answerInsurance,
  'even-money': answerInsurance,
  'close-insurance': closeInsurance,
  hit: playMove,
  stand: playMove,
  double: playMove,
  split: playMove,
  surrender: playMove,

  undo,
  burn,
  'void-round': voidRound,
} satisfies { [Type in Command['type']]?: TableDecider<Type> };

export type TableCommand = CommandOf<keyof typeof TABLE_COMMANDS>;

export const isTableCommand = (command: { type: string }): command is TableCommand =>
  command.type in TABLE_COMMANDS;

export function decideAtTable(evening: Evening, command: TableCommand, world: World): Change {
  const decider = TABLE_COMMANDS[command.type] as TableDecider<TableCommand['type']>;
  const change = withChipsInPlay(evening, (play) => ({
    events: [],
    ...decider(play, command, world),
  }));
  const { show } = evening;
  // Nobody should be dealt cards that they cannot see, nor learn the result from a leaderboard.
  const mustBeSeen = change.drawn || command.type === 'change-over' || show.scene === 'finalists';
  return mustBeSeen && show.scene !== 'table'
    ? { ...change, show: { ...show, scene: 'table' } }
    : change;
}
