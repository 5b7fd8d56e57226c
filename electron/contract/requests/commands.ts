import { z } from 'zod';
import {
  BOX_NUMBERS,
  LONGEST_FINAL,
  LONGEST_REASON,
  MOST_GUESTS,
  MOST_OF_A_PRIZE,
  MOST_PLAYERS,
} from '../limits.ts';
import { EXTRA_STAGES, STAGES } from '../stages.ts';
import { PAID_BY, WAYS_TO_PAY } from '../views/donations.ts';
import { AWARDS, CONTESTS } from '../views/prizes.ts';
import {
  amountOfMoney,
  causeChangesSchema,
  causeSchema,
  currencyCode,
  donationNote,
  purchase,
  sponsorName,
} from './cause.ts';
import {
  anyCard,
  boxNumber as box,
  chips,
  doorNoteSchema,
  guestName,
  line,
  listedGuests,
  request,
  roleSchema,
  teamName as team,
  wholeNumber,
  wifiSchema,
} from './fields.ts';
import { planChangesSchema, prizePlanSchema } from './prize-plan.ts';
import { settingsChangesSchema, settingsSchema as settings } from './settings.ts';
import { lookSchema } from './show-schema.ts';

const guest = z.uuid();
const donation = z.uuid();
/** A closed evening, which stays closed. Without it, the open one is meant. */
const evening = z.uuid().optional();
/** The host must choose about chips that have been spent, and about prizes that tickets may have won. */
const takingBack = {
  chips: z.enum(['take-the-rest', 'keep']).optional(),
  prizes: z.enum(['draw-again', 'keep']).optional(),
};
const quantity = wholeNumber('The quantity', 1, MOST_OF_A_PRIZE);
const someGuests = z.array(guest).min(1).max(MOST_GUESTS);
/** The turn on screen when the command was made, so that a late command cannot play the next hand. */
const turn = z.int();

export const commandSchema = z.discriminatedUnion('type', [
  // Three keep the word "session", because a command's type is stored.
  /** `like` is a past evening, whose look and plan for prizes are taken too. */
  request('start-session', { settings, like: z.uuid().optional() }),
  /** A laptop that is not the hub can reopen it only by taking over. */
  request('reopen-session', { evening: z.uuid(), takeOver: z.boolean().optional() }),
  request('change-settings', { settings: settingsChangesSchema }),
  request('close-session', {}),
  request('change-show', {
    show: lookSchema.partial().refine((changes) => Object.keys(changes).length > 0),
  }),
  request('add-logo', {
    of: z.enum(['event', 'sponsor']),
    png: z.instanceof(Uint8Array),
    backing: z.enum(['light', 'dark']),
  }),
  /** A past round as it lay at one step of its story, or with `null` the scene again. */
  request('show-round', {
    shown: z.strictObject({ round: z.uuid(), step: z.int().min(0) }).nullable(),
  }),
  request('flip-logo', { logo: z.uuid() }),
  request('remove-logo', { logo: z.uuid() }),

  request('add-guest', { name: guestName }),
  /** `accepted` are the keys of the moves, renamings and removals to make besides. */
  request('import-guests', {
    guests: listedGuests,
    accepted: z
      .array(z.string().max(50))
      .max(3 * MOST_GUESTS)
      .optional(),
  }),
  request('take-back-import', { command: z.uuid() }),
  request('remove-guests', { guests: someGuests }),
  request('edit-guest', {
    guest,
    changes: z
      .strictObject({
        name: guestName,
        team,
        role: roleSchema,
        doorNote: doorNoteSchema,
        projectorName: z.literal('').or(line('a name for the projector')).nullable(),
      })
      .partial(),
  }),
  /** Under another team's name, it joins that team. */
  request('rename-team', { team: team.unwrap(), name: team.unwrap() }),
  request('mark-guest', { guest, presence: z.enum(['expected', 'here']) }),
  request('merge-guests', { guest, duplicate: guest }),

  request('check-in', { guests: someGuests }),
  request('take-back-check-in', { guests: someGuests }),
  /** The sender chooses the guest's id, so as to show them. They join the party of whoever they are `beside`. */
  request('check-in-walk-in', { guest, name: guestName, beside: guest.optional() }),
  request('name-guest', { guest, name: guestName }),

  request('chips-out', { guest, amount: chips('The count') }),
  request('chips-in', { guest, amount: chips('The count') }),
  request('final-count', { guest, amount: chips('The count', 0) }),
  request('cash-out', { guest, amount: chips('The count', 0) }),
  request('reverse', { entry: z.uuid() }),
  /** One of a decision's choices, each by its key. */
  request('choose', { decision: z.string().max(100), choice: z.string().max(400) }),
  request('top-up', { guest, amount: chips('A top-up') }),
  request('take-back-top-up', { guest, amount: chips('The amount') }),
  request('adjust', {
    guest,
    way: z.enum(['give', 'take']),
    amount: chips('An adjustment'),
    reason: line('the reason', LONGEST_REASON),
  }),

  /** Unlike an adjustment, it counts as won or lost in that round. */
  request('put-right', {
    guest,
    round: z.uuid(),
    way: z.enum(['give', 'take']),
    amount: chips('A correction'),
    reason: line('the reason', LONGEST_REASON),
  }),

  request('raise-money', {
    title: causeSchema.shape.title,
    currency: currencyCode,
    rankBy: prizePlanSchema.shape.rankBy,
  }),
  request('change-cause', { cause: causeChangesSchema }),
  /** With no guest and no sponsor, it is from nobody in particular. A `named` donor agrees to be thanked. */
  request('donate', {
    guest: guest.nullable(),
    sponsor: sponsorName.optional(),
    ...purchase,
    currency: currencyCode,
    way: z.enum(WAYS_TO_PAY),
    named: z.boolean().optional(),
    note: donationNote.optional(),
  }),
  /** With no amount, all that is owed. */
  request('pay-pledge', {
    evening,
    donation,
    way: z.enum(PAID_BY),
    amount: amountOfMoney('A payment').optional(),
  }),
  request('take-back-payment', { evening, donation, payment: z.string().max(400) }),
  /** `named` is the donor's wish, and holds for all of their donations. */
  request('describe-donation', {
    evening,
    donation,
    details: z.strictObject({ named: z.boolean(), note: donationNote }).partial(),
  }),
  request('correct-way', { donation, way: z.enum(WAYS_TO_PAY) }),
  request('correct-donor', {
    donation,
    guest: guest.nullable(),
    sponsor: sponsorName.optional(),
    ...takingBack,
  }),
  request('reverse-donation', { donation, ...takingBack }),
  request('count-cash', { laptop: z.int(), amount: amountOfMoney('The count', 0) }),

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
  request('hit', { turn }),
  request('stand', { turn }),
  request('double', { turn, amount: chips('A double').optional() }),
  request('split', { turn }),
  request('surrender', { turn }),

  request('undo', { turn }),
  request('burn', { turn }),
  request('void-round', { turn }),

  request('change-phones', {
    phones: z.strictObject({ on: z.boolean(), wifi: wifiSchema.nullable() }).partial(),
  }),
  /** One who has a code keeps it, unless it is to be replaced. */
  request('give-code', { guest, replace: z.boolean() }),
  request('mark-players', {
    players: z.array(z.string().max(40)).min(1).max(MOST_PLAYERS),
    mark: z.enum(['accepted', 'removed']),
  }),

  /** This laptop becomes the hub. */
  request('take-over', {}),
  /** After the close, this writes it off. */
  request('remove-laptop', { evening, laptop: z.uuid() }),
  request('reclaim-guests', { laptop: z.uuid() }),
  request('set-cap', { chips: chips('The cap', 0) }),

  request('start-final', {
    guests: z.array(guest).max(BOX_NUMBERS.length),
    /** Guests who are level: lots are drawn among them for the boxes that are left. */
    lots: someGuests.optional(),
    chips: chips('The chips for each'),
    hands: wholeNumber('The number of hands', 1, LONGEST_FINAL),
  }),
  request('introduce', { count: z.int() }),
  request('end-final', {}),
  request('drop-final', {}),

  request('go-to-stage', { stage: z.enum(STAGES) }),
  request('use-stage', { stage: z.enum(EXTRA_STAGES), used: z.boolean() }),
  request('skip-prize', { prize: z.string().max(40) }),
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
  /** With a guest, it records a slip that was drawn from a paper drum. */
  request('draw', { prize: z.uuid(), guest: guest.optional() }),
  request('mark-absent', { draw: z.uuid() }),
  /** The winner who was not there has come back, and has the prize after all. */
  request('mark-present', { draw: z.uuid() }),
  /** As if it had not been made, for a slip that was entered wrongly. */
  request('take-back-draw', { draw: z.uuid() }),
]);

export type Command = z.output<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
