// All that a phone can say, and what the app asks of the server that phones reach.
import { z } from 'zod';
import type { Move } from '../../games/blackjack/moves.ts';
import { boxNumber, line } from '../fields.ts';
import type { NetworkChoices } from '../laptops/laptop-network.ts';
import { HIGHEST_LAPTOP_NUMBER, LONGEST_TYPED_NAME } from '../limits.ts';
import type { Reply } from '../refusal.ts';
import type { OwnView, PhonesPage, RoomView } from './views.ts';

const table = z.int().min(1).max(HIGHEST_LAPTOP_NUMBER);

export const moveSchema = z.enum([
  'hit',
  'stand',
  'double',
  'split',
  'surrender',
]) satisfies z.ZodType<Move>;
export const typedName = line('a name', LONGEST_TYPED_NAME);

/** None names a guest or a player: a phone is only ever whoever its secret says. */
export const phoneRequestSchema = z.discriminatedUnion('type', [
  /** A guest's code, or what a typed name was given. */
  z.strictObject({ type: z.literal('hello'), secret: z.string().max(64).nullable() }),
  z.strictObject({ type: z.literal('name'), name: z.string().max(200) }),
  z.strictObject({ type: z.literal('follow'), table }),
  z.strictObject({ type: z.literal('back'), table, box: boxNumber }),
  z.strictObject({ type: z.literal('vote'), table, key: z.string().max(40), move: moveSchema }),
  z.strictObject({ type: z.literal('queue'), join: z.boolean() }),
]);

export type PhoneRequest = z.output<typeof phoneRequestSchema>;

/** A secret to keep, if it has been given one. */
export type PhoneReply = Reply<string | null>;

export interface FromPhone {
  readonly connection: string;
  /** `null` when it has gone. */
  readonly request: PhoneRequest | null;
}

export interface PhoneNetwork {
  /** Called every second, so that it follows a change of address. */
  listen(choices: NetworkChoices): Promise<Pick<PhonesPage, 'address' | 'reach'>>;
  /** Sends the views that have changed, by table number. A phone that follows no table is shown the first. */
  showRooms(rooms: readonly (readonly [number, RoomView])[]): Promise<void>;
  showOwn(views: readonly (readonly [connection: string, OwnView])[]): Promise<void>;
  stop(): Promise<void>;
}

export interface PhoneEvents {
  /** Many at a time, so that a whole room's votes wake the table's thread only a few times. */
  heard(all: readonly FromPhone[]): PhoneReply[] | Promise<PhoneReply[]>;
  warn(line: string): void;
}

export type StartPhoneNetwork = (events: PhoneEvents, ended: () => void) => PhoneNetwork;
