import { UNDO_KEY, type KeyRows } from '../key-rows.ts';

export const ROULETTE_KEYS: Record<string, KeyRows> = {
  'At the table': [
    ['1–7', 'Pick a box'],
    ['Enter', 'The large button'],
    [UNDO_KEY, 'Undo'],
    ['V', 'Void the spin'],
    ['G', 'Move, rename or unseat'],
    ['T', 'Top up'],
    ['U', 'The waiting list'],
    ['O', 'Change guests over'],
  ],
  Betting: [
    ['Q W E R', 'Choose a chip'],
    ['← ↑ ↓ →', 'Move over the layout'],
    ['P', 'Put the chip there'],
    ['N', 'Type a bet, then Enter'],
    ['Backspace', 'Clear the box'],
    ['=', 'Same bets'],
    ['C', 'Clear the result, or all bets'],
  ],
  'After N': [
    ['17', 'A number'],
    ['17-20', 'Numbers that touch'],
    ['13-18', 'A street or six line, by its ends'],
    ['R B', 'Red, black'],
    ['O E', 'Odd, even'],
    ['L H', 'Low, high'],
    ['D1 C1', 'A dozen or a column, 1 to 3'],
  ],
  'The wheel': [
    ['F', 'Spin itself'],
    ['Space', 'Hold, or carry on'],
    ['0–9', 'A real wheel’s number'],
  ],
};
