// What has happened: the rounds, their replays, guests' statements, and the lines that commands leave.
import type { CommandOf } from '../../contract/requests.ts';
import type { Feature } from '../../core/feature.ts';
import { DEALER, DEALER_OR_DESK } from '../../core/permissions.ts';
import { guestStatement, historyNotes, roundLines, roundStory, showRound } from './questions.ts';

declare module '../../core/change.ts' {
  interface Change {
    /** A past round to show the room, or with `null` to stop showing. It is not stored. */
    readonly replay?: CommandOf<'show-round'>['shown'];
  }
}

const dependsOn = ['guests', 'history'] as const;

export const history = {
  commands: { 'show-round': { from: DEALER, decide: showRound } },
  questions: {
    rounds: { from: DEALER, dependsOn, answer: roundLines },
    round: { from: DEALER, dependsOn, answer: roundStory },
    notes: { from: DEALER, dependsOn, answer: historyNotes },
    statement: { from: DEALER_OR_DESK, dependsOn, answer: guestStatement },
  },
} satisfies Feature;
