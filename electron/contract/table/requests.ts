import { z } from 'zod';
import { anyCard, boxNumber, chips, guestName, question, request } from '../fields.ts';
import { rulesSchema } from './rules.ts';

const guest = z.uuid();
const box = boxNumber;

/** The turn on screen when the command was made, so that a late command cannot play the next hand. */
const turn = z.int();

/** In a room round every box decides at once, so a move says whose it is. */
const move = { turn, box: box.optional() };

export const TABLE_COMMANDS = [
  request('seat', { box, guest }),
  request('seat-walk-in', { box, name: guestName }),
  request('move-seat', { from: box, to: box }),
  request('unseat', { box }),
  request('join-queue', { guest }),
  request('queue-walk-in', { name: guestName }),
  request('leave-queue', { guest }),
  /** With a box, that one changes hands whether or not its turn is up. */
  request('change-over', { box: box.optional() }),
  request('add-chip', { box, value: chips('A chip') }),
  request('set-bet', { box, amount: chips('A bet', 0) }),
  request('back', { box, guest, amount: chips('A bet', 0) }),
  request('same-bets', {}),
  request('clear-bets', {}),
  request('clear-cards', {}),
  request('deal', { turn }),
  request('card', { turn, card: anyCard }),
  request('peek', { turn, blackjack: z.boolean() }),
  request('insure', { turn, box, amount: chips('Insurance') }),
  request('decline-insurance', { turn, box }),
  request('even-money', { turn, box }),
  request('close-insurance', { turn }),
  request('hit', move),
  request('stand', move),
  request('double', { ...move, amount: chips('A double').optional() }),
  request('split', move),
  request('surrender', move),
  request('undo', { turn }),
  request('burn', { turn }),
  request('void-round', { turn }),
] as const;

export const TABLE_QUESTIONS = [question('house-edge', { rules: rulesSchema })] as const;

export interface TableAnswers {
  'house-edge': number;
}
