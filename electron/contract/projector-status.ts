// The projector's window: where it is, and what the host can ask of it.
import { z } from 'zod';
import { LOUDEST, WIDEST_MARGIN } from './limits.ts';

export const projectorOrderSchema = z.discriminatedUnion('kind', [
  /** `auto` is whichever display the dealer is not using. A number is a display's id. */
  z.strictObject({
    kind: z.literal('use'),
    display: z.union([z.enum(['auto', 'window']), z.number()]),
  }),
  z.strictObject({ kind: z.literal('margin'), percent: z.int().min(0).max(WIDEST_MARGIN) }),
  z.strictObject({ kind: z.literal('volume'), level: z.int().min(1).max(LOUDEST) }),
  z.strictObject({ kind: z.literal('mute'), on: z.boolean() }),
  z.strictObject({ kind: z.literal('test-card'), on: z.boolean() }),
  z.strictObject({ kind: z.literal('skip-ahead') }),
  z.strictObject({ kind: z.literal('cover') }),
  z.strictObject({ kind: z.literal('restart') }),
]);

export type ProjectorOrder = z.output<typeof projectorOrderSchema>;

export interface Framing {
  readonly margin: number;
  readonly volume: number;
  readonly muted: boolean;
  readonly testCard: boolean;
  /** The count goes up each time that the dealer will not wait for the cards. */
  readonly skips: number;
}

export interface ProjectorStatus extends Framing {
  readonly state: 'projector' | 'window' | 'unplugged' | 'covering' | 'closed';
  /** `absent` is a chosen display that is not plugged in. */
  readonly choice: 'auto' | 'window' | 'absent' | number;
  /** Every display but the dealer's. */
  readonly displays: readonly { readonly id: number; readonly name: string }[];
}
