import type { Command } from '../requests.ts';

type TurnCommand = Extract<Command, { turn: number }>;

const TURN_COMMANDS: Record<TurnCommand['type'], true> = {
  deal: true,
  card: true,
  peek: true,
  insure: true,
  'decline-insurance': true,
  'even-money': true,
  'close-insurance': true,
  hit: true,
  stand: true,
  double: true,
  split: true,
  surrender: true,
  hurry: true,
  pocket: true,
  undo: true,
  burn: true,
  'void-round': true,
};

/** Whether a command must name its turn. Chip taps and top-ups do not, so they are never late. */
export const answersTurn = (type: string): boolean => type in TURN_COMMANDS;
