// Who is ahead, the last hands, the podiums, the awards and the raffle.
import type { Feature } from '../../core/feature.ts';
import { CASHIERS_WORK, DEALER, DEALER_OR_DESK } from '../../core/permissions.ts';
import { pick } from '../../core/pick.ts';
import { giveAward, showAward, withdrawAward } from './awards.ts';
import { prizeDecisions } from './decisions.ts';
import {
  addPrize,
  drawPrize,
  editPrize,
  markAbsent,
  markPresent,
  removePrize,
  takeBackDraw,
} from './draws.ts';
import { PRIZE_FIELDS, PRIZE_SET_UP } from './fields.ts';
import { guardPrizes, winnersTies } from './guards.ts';
import { callLastHands, callOffClosing, followClock, startCountdown } from './last-hands.ts';
import { creditDonor, planPrizes } from './plan.ts';
import { openPodium, revealPlace, withdrawPodium } from './podium.ts';
import { NO_PRIZES, prizesGiven } from './prizes.ts';
import { NO_TICKET_SALES, ticketObjection } from './raffle.ts';
import { everyTeam } from './standings.ts';
import { PRIZE_SUMMARIES } from './summaries.ts';
import { prizeGiving } from './views.ts';
import { lastHandsPlayed, noPrizeLeft, raffleHasPrizes } from './warnings.ts';

const HOSTS = { from: DEALER, pin: 'prizes' } as const;

export const prizes = {
  initial: (_settings, _world, like) => ({
    prizes: { ...NO_PRIZES, plan: (like?.prizes ?? NO_PRIZES).plan },
    ticketSales: NO_TICKET_SALES,
  }),
  commands: {
    'plan-prizes': { ...HOSTS, decide: planPrizes },
    'credit-donor': { ...HOSTS, decide: creditDonor },
    'start-countdown': { ...HOSTS, decide: startCountdown },
    'call-last-hands': { ...HOSTS, decide: callLastHands },
    'play-on': { ...HOSTS, decide: callOffClosing },
    'open-podium': { ...HOSTS, decide: openPodium },
    'reveal-place': { ...HOSTS, decide: revealPlace },
    'withdraw-podium': { ...HOSTS, decide: withdrawPodium },
    'show-award': { ...HOSTS, decide: showAward },
    'withdraw-award': { ...HOSTS, decide: withdrawAward },
    'add-prize': { ...HOSTS, decide: addPrize },
    'edit-prize': { ...HOSTS, decide: editPrize },
    'remove-prize': { ...HOSTS, decide: removePrize },
    draw: { ...HOSTS, decide: drawPrize },
    'mark-absent': { ...HOSTS, decide: markAbsent },
    'mark-present': { ...HOSTS, decide: markPresent },
    'take-back-draw': { ...HOSTS, decide: takeBackDraw },
  },
  ownCommands: { award: { decide: giveAward }, clock: { decide: followClock } },
  questions: {
    prizes: {
      from: DEALER,
      dependsOn: ['guests', 'chips', 'prizes', 'ticketSales'],
      answer: prizeGiving,
    },
    teams: { from: DEALER_OR_DESK, dependsOn: ['guests', 'chips', 'prizes'], answer: everyTeam },
    'ticket-objection': {
      from: DEALER_OR_DESK,
      ownWorkOf: CASHIERS_WORK,
      dependsOn: ['guests', 'prizes'],
      answer: (evening, { guest }) =>
        ticketObjection(evening, guest ? evening.guests.get(guest) : null),
    },
  },
  fields: PRIZE_FIELDS,
  summaries: PRIZE_SUMMARIES,
  setUp: PRIZE_SET_UP,
  typedText: {
    standIns: { prize: 'A prize', donor: 'A donor' },
    // The plan keeps its prizes under `guests`, `teams` and `awards`.
    meanings: { winners: 'team', guests: 'prize', teams: 'prize', awards: 'prize' },
    nameMeanings: {
      rafflePrizes: 'prize',
      prize: 'prize',
      'add-prize': 'prize',
      'edit-prize': 'prize',
    },
  },
  warnings: { noPrizeLeft, lastHandsPlayed, raffleHasPrizes },
  decisions: prizeDecisions,
  amend: guardPrizes,
  guestTies: winnersTies,
  trial: {
    hasPlay: (evening) => prizesGiven(evening.prizes) > 0,
    keep: (trial) => ({
      prizes: { ...NO_PRIZES, ...pick(trial.prizes, 'plan', 'rafflePrizes', 'donors') },
    }),
  },
} satisfies Feature;

// What later features may use.
export { closingOf, followClock, LAST_HANDS } from './last-hands.ts';
export { BOUGHT_TICKETS_ONLY, NO_CLOSING, prizesGiven, type Draw, type Prizes } from './prizes.ts';
export { ticketObjection, type TicketSales } from './raffle.ts';
export { byNumber, everyoneInOrder, rankGuests, standingOf, type Listed } from './standings.ts';
