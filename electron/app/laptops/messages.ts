// What laptops say to each other that is not stored, and may be lost.
import { z } from 'zod';
import { moveSchema } from '../../contract/crowd/phone-requests.ts';
import type { RefusalCode } from '../../contract/refusal.ts';
import { commandSchema } from '../../contract/requests.ts';
import { lookSchema } from '../../contract/show/look.ts';
import { countsSchema as counts } from '../../evening/updates.ts';
import { feedSchema } from '../../features/crowd/feed.ts';

const id = z.uuid();

const message = <Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields> =>
  z.object({ type: z.literal(type), ...fields });

export const messageSchema = z.discriminatedUnion('type', [
  /** Each laptop sends its status to every other, every second. */
  message('status', {
    counts,
    digest: z.string().max(20),
    /** The laptop has records that are in no update yet, or has yet to catch up. */
    isBusy: z.boolean(),
    isOpen: z.boolean(),
    cannotSave: z.boolean(),
    /** The laptop would listen here as the hub. */
    address: z.string().max(30).nullable(),
    phonePort: z.int().min(0).max(65_535),
    scene: lookSchema.shape.scene,
    calls: z.object({
      scene: z.object({ id, atTables: z.boolean() }).nullable(),
      lastHands: id.nullable(),
    }),
    msLeft: z.int().nullable(),
    handsLeft: z.int().min(0).nullable(),
    inPlay: z.boolean(),
  }),
  /** A command for the laptop that holds its guests, with what the sender had heard. */
  message('forward', { id, command: commandSchema, staff: z.uuid().nullish(), counts }),
  /** Whoever has those counts has what was done, or the reason that it was not. */
  message('reply', {
    id,
    counts,
    refusal: z
      .object({
        code: z.custom<RefusalCode>((code) => typeof code === 'string'),
        message: z.string().max(500),
      })
      .nullable(),
  }),

  message('feed', { feed: feedSchema }),
  /** Only the hub sends this. `voting` is by a table's number. */
  message('crowd', {
    address: z.string().max(60).nullable(),
    leaders: z
      .array(z.object({ id: z.string(), rank: z.int(), name: z.string(), score: z.int() }))
      .readonly(),
    voting: z.record(
      z.string(),
      z.object({
        tally: z.object({ key: z.string(), move: moveSchema, percent: z.int() }).nullable(),
        verdict: z.object({ key: z.string(), box: z.int(), best: moveSchema }).nullable(),
      }),
    ),
  }),
]);

export type Message = z.output<typeof messageSchema>;
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;
export type AboutPhones = MessageOf<'feed' | 'crowd'>;
