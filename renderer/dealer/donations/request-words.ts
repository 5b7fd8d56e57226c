import type { RequestRow } from '../../../electron/contract/donation-requests/views.ts';
import { teamWords } from '../../../electron/contract/guests/team-words.ts';

export const whereWords = ({ guest }: RequestRow): string =>
  [teamWords(guest.team), `Guest ${guest.number}`].filter(Boolean).join(', ');

export function takerWords({ takenBy }: RequestRow): string {
  if (!takenBy) return 'Waiting';
  return takenBy.isYou ? 'You are going' : `${takenBy.name} is going`;
}
