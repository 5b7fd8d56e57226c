// What a command did, as kinds, ids and numbers. `summary-words.ts` makes the sentence when it is
// shown, so a guest goes by their present name. These are schemas because they also arrive in files.
import { z } from 'zod';
import { currencySchema as currency } from '../../contract/donations/cause.ts';
import { PAID_BY, WAYS_TO_PAY } from '../../contract/donations/views.ts';
import { anyCard, boxNumber as box } from '../../contract/fields.ts';
import { JOBS } from '../../contract/laptops/views.ts';
import { MOST_GUESTS } from '../../contract/limits.ts';
import { prizePlanSchema } from '../../contract/prizes/plan.ts';
import { AWARDS, CONTESTS } from '../../contract/prizes/views.ts';
import { settingsSchema } from '../../contract/settings.ts';
import { CASHIER_TYPES } from '../chips/cashier-entry.ts';

const guest = z.uuid();
const guests = z.array(guest).max(MOST_GUESTS).readonly();
const count = z.int();
const text = z.string().max(2000);
const of = z.enum(CONTESTS);
const award = z.enum(AWARDS);

const kinds = <const Kind extends string, Fields extends z.ZodRawShape>(
  names: readonly Kind[],
  fields: Fields,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Fields> =>
  z.object({ kind: z.literal(names), ...fields });

/** What Undo can take back. */
const tableAction = z.discriminatedUnion('kind', [
  kinds(['same-bets', 'clear-bets', 'clear-cards', 'close-insurance'], {}),
  kinds(['seat'], { seats: z.array(z.object({ box, guest })).readonly() }),
  kinds(['move-seat'], { box, guest, to: box }),
  kinds(['unseat', 'split', 'even-money', 'decline-insurance'], { box, guest }),
  kinds(['bet', 'back', 'double', 'insure'], { box, guest, amount: count }),
  kinds(['hit', 'stand', 'surrender'], { box, guest, total: count }),
  kinds(['deal', 'void-round'], { round: count }),
  kinds(['card'], { box: box.nullable(), card: anyCard }),
  kinds(['peek'], { blackjack: z.boolean() }),
]);

const cashier = kinds(['cashier'], {
  type: z.enum(CASHIER_TYPES),
  guest,
  amount: count,
  way: z.enum(['give', 'take']).optional(),
  reason: text.optional(),
  /** The final count that it takes the place of. */
  replaced: count.optional(),
});

const donor = { donor: guest.nullable(), sponsor: text.optional() };

const donation = {
  ...donor,
  amount: count,
  currency,
  way: z.enum(WAYS_TO_PAY),
  chips: count,
  tickets: count,
};

const merge = kinds(['merge-table'], {
  table: count,
  rounds: count,
  guests: count,
  donations: count.optional(),
  twoHistories: z.boolean(),
  hasPrizes: z.boolean(),
  decisions: count.optional(),
  /** The round on this table has been paid by another history of it. */
  paidAlready: z.boolean(),
  /** Only older versions wrote these three. They are now among the `decisions`. */
  finishedTwice: z.array(count).optional(),
  countedTwice: guests.optional(),
  namesakes: z
    .array(z.tuple([guest, guest]).readonly())
    .readonly()
    .optional(),
  renumbered: guests,
  overdrawn: count,
});

const DECIDED_THINGS = ['set-up', 'money', 'prize', 'round', 'namesakes', 'records'] as const;

const summary = z.discriminatedUnion('kind', [
  tableAction,
  cashier,
  merge,
  kinds(['undo', 'reverse'], { of: z.union([text, tableAction, cashier]) }),
  kinds(['open', 'close', 'restore', 'take-over', 'burn', 'abandon-final', 'drop-final'], {}),
  kinds(['caught-up', 'clear-trial'], {}),
  kinds(['resume-final'], { played: count }),
  kinds(['decision'], { about: z.enum(DECIDED_THINGS) }),
  kinds(['laptop'], {
    what: z.enum(['joined', 'removed', 'reclaimed', 'hub', 'signed-off']),
    job: z.enum(JOBS),
    number: count,
  }),
  kinds(['open-table'], { table: count }),
  kinds(['settings'], { before: settingsSchema, after: settingsSchema }),
  kinds(['ran-out'], { round: count }),

  kinds(['import'], { guests: count, changed: count, removed: count }),
  /** `staying` had arrived. */
  kinds(['take-back-import'], { command: z.uuid(), staying: count }),
  kinds(['remove-guests'], { guest, others: count }),
  kinds(['edit-guest', 'replace-code'], { guest }),
  kinds(['rename'], { guest, from: text, to: text }),
  kinds(['rename-team'], { team: text, name: text }),
  kinds(['mark-guest'], { guest, here: z.boolean() }),
  kinds(['merge-guests'], { guest, duplicate: guest }),
  kinds(['choose'], {
    guest,
    subject: z.enum(['cashier', 'name', 'team', 'projectorName', 'role', 'doorNote']),
    value: count.or(text).nullable(),
  }),
  kinds(['recount'], { guest, of: z.enum(['final-count', 'top-up']) }),

  kinds(['donation'], donation),
  /** With `null` the payment was taken back. An older version's has no `paid`, and was of the whole. */
  kinds(['pay-pledge'], {
    ...donation,
    paidBy: z.enum(PAID_BY).nullable(),
    paid: count.optional(),
  }),
  kinds(['correct-way'], { ...donation, to: z.enum(WAYS_TO_PAY) }),
  kinds(['correct-donor'], {
    ...donation,
    right: z.object(donor),
    chipsBack: count,
    redrawn: count,
  }),
  kinds(['reverse-donation'], { ...donation, chipsBack: count, redrawn: count }),
  kinds(['opening-amount'], { amount: count, currency }),
  kinds(['count-cash'], { laptop: count, amount: count, currency }),

  kinds(['start-final'], { guests, chips: count, hands: count, lots: count }),
  kinds(['end-final'], { guests }),
  kinds(['plan'], { plan: prizePlanSchema }),
  kinds(['open-podium', 'withdraw-podium'], { of }),
  /** A winner is a guest's id, or a team's name. */
  kinds(['reveal-place'], { of, place: z.int().min(1).max(3), winners: z.array(text).readonly() }),
  kinds(['award'], { award, amount: count }),
  kinds(['withdraw-award'], { award }),
  kinds(['draw'], { guest, prize: text, paper: z.boolean(), tickets: count, inDrum: count }),
  kinds(['absent', 'present', 'take-back-draw'], { guest, prize: text }),
]);

/** Older versions stored the sentence itself. An empty one is no summary. */
export const storedSummarySchema = z.union([text, summary]);

export type TableAction = z.output<typeof tableAction>;
export type Summary = z.output<typeof summary>;
export type SummaryOf<Kind extends Summary['kind']> = Summary & { kind: Kind };
export type StoredSummary = Summary | string;
