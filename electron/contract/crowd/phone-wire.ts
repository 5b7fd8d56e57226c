// The Socket.IO events between a phone and the laptop.
import type { RoomChanges } from './room-changes.ts';

export interface Greeting {
  readonly tag: string;
  readonly random: string;
  /** A page keeps this random number until it is closed, so that its new connection can end its old one. */
  readonly page: string;
}

export type WireAnswer<Fields> =
  | ({ readonly ok: true } & Fields)
  | { readonly ok: false; readonly why: 'unknown-code' | 'too-fast' };

export interface EventsFromPhone {
  follow(table: number): void;
  /** The code that the two keys give can be greeted with on this connection. */
  agree(publicKey: string, answer: (theirs: WireAnswer<{ publicKey: string }>) => void): void;
  /** The connection stays under its earlier code until a request that is sealed with the new one has opened. */
  greet(greeting: Greeting, answer: (theirs: WireAnswer<{ random: string }>) => void): void;
  request(sealed: string, answer: (sealed: string) => void): void;
}

export interface EventsToPhone {
  /** Either is `null` if it is unchanged. The phone's own view is sealed. */
  views(room: RoomChanges | null, own: string | null): void;
  /** The laptop has since learned a code that it turned down on this connection. */
  'greet-again'(): void;
  /** The phone answers at once, so that the way to it can be timed. */
  echo(answer: (heard: true) => void): void;
}

/** Only a laptop that serves this evening has a picture here. A page may load one from another address. */
export const probePath = (evening: string): string => `evening/${evening}`;

/** A staff device connects with this as Socket.IO's `auth`. It is then sent no room, and speaks in staff messages. */
export const AS_STAFF = { isStaff: true } as const;
