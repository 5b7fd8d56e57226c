// All that a staff device can say, sealed with its key.
import { z } from 'zod';
import type { Reply } from '../refusal.ts';

/** Counts the tries of one entry. Every try has the entry's one id, so that it counts once at any laptop. */
const attempt = z.int().min(1).max(1000);

export const staffMessageSchema = z.discriminatedUnion('type', [
  /** Sent under a newly agreed key, which becomes the device's own. A screen needs no `name`. */
  z.strictObject({
    type: z.literal('join'),
    invitation: z.string().max(64),
    name: z.string().max(200),
  }),
  /** The first thing said on each connection. The device's view comes before the reply. */
  z.strictObject({ type: z.literal('arrive') }),
  /** A command or a question for the router. */
  z.strictObject({ type: z.literal('send'), request: z.unknown(), attempt: attempt.optional() }),
  /**
   * The reply says whether that command was done. If it was not, that try of it never will be. While the laptop
   * that holds its guest has not answered, the reply is the `out-of-reach` refusal that the command itself had.
   */
  z.strictObject({ type: z.literal('outcome'), id: z.uuid(), attempt }),
  /** A screen asks for a logo's pixels. The reply is a `LogoPart`, or `null` if the logo has gone. */
  z.strictObject({ type: z.literal('logo'), logo: z.uuid(), part: z.int().min(0).max(1000) }),
  /** A screen counts down by the laptop's clock, since a television's may be anything. */
  z.strictObject({ type: z.literal('time') }),
  /** After the close, once the device knows what became of all that it sent. */
  z.strictObject({ type: z.literal('sign-off') }),
]);

export type StaffMessage = z.output<typeof staffMessageSchema>;

/** With a `why`, the message never reached the router. `name-needed` answers a good invitation that came with no name. */
export type StaffReply<Value = unknown> =
  | Reply<Value>
  | {
      readonly ok: false;
      readonly why: 'unknown-code' | 'wrong-invitation' | 'name-needed' | 'too-fast' | 'try-again';
    };
