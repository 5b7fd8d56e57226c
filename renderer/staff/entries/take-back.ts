import type { Action } from '../../../electron/contract/requests.ts';
import type { Entry } from './entry-book.ts';

/** The command that takes an entry back, if it is of a kind that staff may take back on any evening. */
export function takeBackOf({ id, action }: Entry): Action | null {
  switch (action.type) {
    case 'check-in':
      return { type: 'take-back-check-in', guests: action.guests };
    case 'check-in-walk-in':
      return { type: 'take-back-check-in', guests: [action.guest] };
    case 'chips-out':
    case 'chips-in':
    case 'top-up':
    case 'final-count':
    case 'cash-out':
      return { type: 'reverse', entry: id };
    default:
      return null;
  }
}
