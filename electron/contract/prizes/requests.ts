import { z } from 'zod';
import { line, question, request, wholeNumber } from '../fields.ts';
import type { TeamLine } from '../guests/standings.ts';
import { MOST_OF_A_PRIZE } from '../limits.ts';
import { planChangesSchema } from './plan.ts';
import { AWARDS, CONTESTS, type AwardView, type PrizeGiving } from './views.ts';

const guest = z.uuid();

const quantity = wholeNumber('The quantity', 1, MOST_OF_A_PRIZE);

export const PRIZE_COMMANDS = [
  request('start-countdown', { minutes: wholeNumber('The countdown’s minutes', 1, 240) }),
  request('call-last-hands', {}),
  request('play-on', {}),
  request('plan-prizes', { plan: planChangesSchema }),
  request('open-podium', { of: z.enum(CONTESTS) }),
  request('reveal-place', { of: z.enum(CONTESTS), place: z.int() }),
  request('withdraw-podium', { of: z.enum(CONTESTS) }),
  request('show-award', { kind: z.enum(AWARDS) }),
  request('withdraw-award', { kind: z.enum(AWARDS) }),
  request('add-prize', { name: line('a prize'), quantity: quantity.optional() }),
  request('edit-prize', {
    prize: z.uuid(),
    changes: z.strictObject({ name: line('a prize'), quantity }).partial(),
  }),
  /** `prize` is a raffle prize's id, or as `plannedPrize` names one of the plan's. */
  request('credit-donor', {
    prize: z.string().max(40),
    donor: line('the donor’s name').nullable(),
  }),
  request('remove-prize', { prize: z.uuid() }),
  /** With a guest, a draw records a slip that was drawn from a paper drum. */
  request('draw', { prize: z.uuid(), guest: guest.optional() }),
  request('mark-absent', { draw: z.uuid() }),
  /** The winner who was not there has come back, and has the prize after all. */
  request('mark-present', { draw: z.uuid() }),
  /** The draw is undone as if it had not been made, for a slip that was entered wrongly. */
  request('take-back-draw', { draw: z.uuid() }),
] as const;

export const PRIZE_TASKS = [request('give-award', { kind: z.enum(AWARDS) })] as const;

export const PRIZE_QUESTIONS = [
  question('prizes', {}),
  question('awards', {}),
  question('teams', {}),
  /** Why no raffle ticket can be sold, to this guest or to anybody, if none can. */
  question('ticket-objection', { guest: z.uuid().optional() }),
] as const;

export interface PrizeAnswers {
  prizes: PrizeGiving;
  awards: readonly AwardView[];
  teams: readonly TeamLine[];
  'ticket-objection': string | null;
}
