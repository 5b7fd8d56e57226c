// These words say what the room is doing while there is no game.
import type { OwnView, PrizeWon } from '../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../../electron/contract/figures.ts';
import type { AwardKind, Contest } from '../../../electron/contract/prizes/views.ts';
import { isolateName } from '../../ui/sentences.ts';
import { ordinal } from '../parts/words.ts';
import { listWords } from '../../ui/formats.ts';

export const MOMENTS = {
  welcome: { heading: 'Welcome', words: 'You are in. The game starts soon, right here.' },
  break: { heading: 'A short break', words: 'Back in a few minutes' },
  counting: {
    heading: 'Counting up',
    words: 'The chips are being counted. The results are on their way.',
  },
  finalists: {
    heading: 'The final',
    words: 'The finalists are on the big screen. You can back one for points.',
  },
  raffle: {
    heading: 'The raffle',
    words: 'Watch the big screen. If you win, it will say so here.',
  },
  prizes: {
    heading: 'The prizes',
    words: 'Watch the big screen. If you win, it will say so here.',
  },
  goodnight: { heading: 'Goodnight', words: 'Thank you for playing.' },
};

const AWARDS: Record<AwardKind, string> = {
  blackjacks: 'Most blackjacks',
  'biggest-win': 'Biggest win',
  comeback: 'Best comeback',
  crowd: 'Best in the crowd',
};

const PLACES: Record<Contest, readonly string[]> = {
  guests: ['First place', 'Second place', 'Third place'],
  teams: ['First place for a team', 'Second place for a team', 'Third place for a team'],
};

export const MOMENT = {
  youWon: 'You have won!',
  yourPrizes: 'Your prizes',
  latest: (prize: string): string => `Just announced: ${prize}`,
  seeBet: 'See my bet',
  closed: 'The evening is over. Thank you for playing, and get home safely.',
  betNow: 'Bet on the next round',
  betStaysOn: (amount: number): string => `Your bet of ${figure(amount)} is on for the next round.`,
  winners: (names: readonly string[]): string => listWords(names.map(isolateName)),
  chips: 'Chips',
  place: 'Place',
  points: 'Points',
  tickets: 'Tickets',
};

export function prizeTitle({ for: reason }: PrizeWon): string {
  if (reason.kind === 'raffle') return 'A raffle prize';
  if (reason.kind === 'award') return AWARDS[reason.award];
  return PLACES[reason.of][reason.place - 1] ?? ordinal(reason.place);
}

/** A guest has no use for a figure that is nothing to them, so each is left out until it is. */
export function ownFigures(own: OwnView, hasChips: boolean): { name: string; value: string }[] {
  return [
    hasChips && { name: MOMENT.chips, value: figure(own.chips + own.staked) },
    own.place && { name: MOMENT.place, value: ordinal(own.place.rank) },
    own.points > 0 && { name: MOMENT.points, value: figure(own.points) },
    own.tickets && { name: MOMENT.tickets, value: figure(own.tickets.total) },
  ].filter((each) => each !== null && each !== false);
}
