import { z } from 'zod';
import { counted, figure } from '../../contract/figures.ts';
import { teamWords } from '../../contract/guests/team-words.ts';
import { prizePlanSchema, type PrizePlan } from '../../contract/prizes/plan.ts';
import { AWARD_NAMES, AWARDS, CONTESTS, PLACE_NAMES } from '../../contract/prizes/views.ts';
import { defineSummary, MOST_NAMED, nameWithNumber, summaryText } from '../../core/summary.ts';
import { featWords } from './words.ts';

const [guest, count, of, award] = [z.uuid(), z.int(), z.enum(CONTESTS), z.enum(AWARDS)];
const won = { guest, prize: summaryText };

function planWords({ rankBy, teamsBy, raffle }: PrizePlan): string {
  const tickets = raffle
    ? `${raffle.chipsPerTicket ? `a raffle ticket for ${raffle.chipsPerTicket} chips, rounding ${raffle.rounding}` : 'no raffle tickets for chips'}, ${raffle.free} free, ${raffle.cap ? `at most ${raffle.cap}` : 'no cap'}${raffle.oneEach ? ', one prize each' : ''}`
    : 'no raffle';
  return `guests by ${rankBy === 'gain' ? 'net gain' : 'final chips'}, teams by ${teamsBy}, ${tickets}`;
}

export const PRIZE_SUMMARIES = {
  plan: defineSummary(
    { plan: prizePlanSchema },
    ({ plan }) => `Prizes were planned: ${planWords(plan)}`,
  ),
  'open-podium': defineSummary({ of }, (podium) => `The ${podium.of}’ podium was opened`),
  'withdraw-podium': defineSummary({ of }, (podium) => `The ${podium.of}’ podium was withdrawn`),
  /** A winner is a guest's id, or a team's name. */
  'reveal-place': defineSummary(
    { of, place: z.int().min(1).max(3), winners: z.array(summaryText).readonly() },
    (step, { distinctName }) => {
      const names = step.winners.map((winner) =>
        step.of === 'guests' ? distinctName(winner) : teamWords(winner),
      );
      const who = names.length > MOST_NAMED ? `${names.length} ${step.of}` : names.join(' and ');
      return `${PLACE_NAMES[step.place - 1]} place went to ${who}`;
    },
  ),
  award: defineSummary(
    { award, amount: count },
    (given) =>
      `${AWARD_NAMES[given.award]} was awarded: ${featWords({ measure: given.award, amount: given.amount })}`,
  ),
  'withdraw-award': defineSummary(
    { award },
    (given) => `${AWARD_NAMES[given.award]} was withdrawn`,
  ),
  draw: defineSummary(
    { ...won, paper: z.boolean(), tickets: count, inDrum: count },
    (draw, names) =>
      `${nameWithNumber(names.guest(draw.guest))} was drawn ${draw.paper ? 'from the paper drum ' : ''}for ${draw.prize}, holding ${figure(draw.tickets)} of ${counted(draw.inDrum, 'ticket')}`,
  ),
  absent: defineSummary(won, ({ prize }, { name }) => `${name} was not there to claim ${prize}`),
  present: defineSummary(won, ({ prize }, { name }) => `${name} came back, and claimed ${prize}`),
  'take-back-draw': defineSummary(
    won,
    ({ prize }, { name }) => `The draw of ${name} for ${prize} was taken back`,
  ),
};

declare module '../../core/summary.ts' {
  interface SummariesByFeature {
    prizes: typeof PRIZE_SUMMARIES;
  }
}
