// All that a phone can say, once it has shown its code. No request names a guest.
import { z } from 'zod';
import { amountOfMoney } from '../donations/cause.ts';
import { boxNumber, chips, line } from '../fields.ts';
import { WISHES } from '../donation-requests/views.ts';
import { HIGHEST_LAPTOP_NUMBER, LONGEST_TYPED_NAME } from '../limits.ts';
import { answerSchema } from '../room-round/requests.ts';
import type { Move } from '../table/controls.ts';
import type { Statement } from './phone-views.ts';
import { placesSchema } from '../roulette/requests.ts';

export const tableNumber = z.int().min(1).max(HIGHEST_LAPTOP_NUMBER);

export const moveSchema = z.enum([
  'hit',
  'stand',
  'double',
  'split',
  'surrender',
]) satisfies z.ZodType<Move>;

export const typedName = line('a name', LONGEST_TYPED_NAME);

export const phoneRequestSchema = z.discriminatedUnion('type', [
  /** The first thing said under a code. If the phone had a typed name until now, its play goes to the code's guest. */
  z.strictObject({ type: z.literal('arrive') }),
  /** Under a code that is nobody's yet, it joins as a new guest. Under an unconfirmed guest's, it corrects the name. */
  z.strictObject({ type: z.literal('name'), name: z.string().max(200) }),
  z.strictObject({ type: z.literal('not-me') }),
  /** The whole stake for the round that `betting` names. An amount of 0 takes it back. */
  z.strictObject({
    type: z.literal('bet'),
    betting: z.uuid(),
    box: boxNumber.nullable(),
    amount: chips('A bet', 0),
    places: placesSchema.optional(),
  }),
  z.strictObject({ type: z.literal('answer'), step: z.string().max(60), answer: answerSchema }),
  /** For points. */
  z.strictObject({ type: z.literal('back'), table: tableNumber, box: boxNumber }),
  z.strictObject({
    type: z.literal('vote'),
    table: tableNumber,
    key: z.string().max(40),
    move: moveSchema,
  }),
  z.strictObject({ type: z.literal('queue'), join: z.boolean() }),
  /** `after` is the request of this wish that the phone was showing, by which a second try is told from a second request. */
  z.strictObject({
    type: z.literal('ask-cashier'),
    wish: z.enum(WISHES),
    amount: amountOfMoney('The amount'),
    after: z.uuid().nullable(),
  }),
  z.strictObject({ type: z.literal('withdraw-request'), wish: z.enum(WISHES) }),
  z.strictObject({ type: z.literal('statement'), lines: z.int().min(1).max(2000) }),
]);

export type PhoneRequest = z.output<typeof phoneRequestSchema>;

/** Why a request was turned down, and changed nothing. The page has the words. */
export type PhoneRefusal =
  | 'unknown-code'
  | 'codes-only'
  | 'bad-name'
  /** Another phone has typed that name. */
  | 'name-taken'
  | 'full'
  | 'not-let-in'
  | 'too-late'
  | 'locked'
  | 'box-not-playing'
  | 'outside-limits'
  | 'too-few-chips'
  | 'with-dealer'
  | 'at-another-table'
  | 'cashed-out'
  | 'overdrawn'
  | 'answered-already'
  | 'seated'
  | 'not-offered'
  | 'asked-too-often'
  | 'not-allowed'
  | 'too-fast'
  /** It could not be saved just now, and may be sent again. */
  | 'try-again';

/** `keptApart` answers an `arrive`: the typed name and the card have both played, so only the host can join them. */
export type PhoneReply =
  | { readonly ok: true; readonly statement?: Statement; readonly keptApart?: true }
  | { readonly ok: false; readonly why: PhoneRefusal };
