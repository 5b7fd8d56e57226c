// What the app asks of the network between laptops, and what it is told. The network carries text
// that it does not understand.
import type { Job, NearbyEvening, NetworkReport } from './views.ts';

/** The host's choices, where the usual ones do not suit. */
export interface NetworkChoices {
  readonly adapter?: string;
  readonly port?: number;
  readonly phonePort?: number;
}

/** Some updates of one document, in order. Only one run of one laptop ever adds to a document. */
export interface Stretch {
  readonly document: string;
  readonly from: number;
  readonly updates: readonly string[];
}

/** Of two hubs the higher generation wins, and then the higher id. */
export interface Hub {
  readonly laptop: string;
  readonly generation: number;
}

export const outranks = (a: Hub, b: Hub): boolean =>
  (a.generation - b.generation || Number(a.laptop > b.laptop)) > 0;

export interface PairedLaptop {
  readonly id: string;
  readonly number: number;
  readonly address: string | null;
}

/** Who is in the evening, as far as this laptop knows. */
export interface Roster extends NetworkChoices {
  readonly evening: string;
  readonly title: string;
  readonly version: string;
  /** Two laptops exchange documents only if this is the same on both. */
  readonly room: string;
  /** Any laptop that has the key may connect, unless it has been removed, so a restored hub needs no list. */
  readonly key: string;
  /** What this laptop says of itself to a hub, before it connects. */
  readonly greeting: object;
  /** Once the evening is closed, the other laptops are looked for less often. */
  readonly isClosed: boolean;
  readonly self: string;
  readonly hub: Hub;
  readonly paired: readonly PairedLaptop[];
  readonly removed: readonly string[];
}

export interface Pairing {
  readonly address: string;
  readonly code: string;
  readonly job: Job;
  readonly device: string;
  readonly version: string;
}

export interface LaptopNetwork {
  /** Listens if this laptop is the hub, and connects to whichever is. Called again at every change. */
  takePart(roster: Roster): Promise<void>;
  add(stretch: Stretch): Promise<void>;
  /** With `null`, the message goes to every other laptop. It is lost if either end is cut off. */
  send(to: string | null, message: unknown): Promise<void>;
  lookAt(address: string): Promise<void>;
  showCode(): Promise<void>;
  report(): Promise<NetworkReport>;

  nearby(choices: NetworkChoices): Promise<NearbyEvening[]>;
  /** Gives what the hub's `admit` gave. */
  pair(pairing: Pairing): Promise<unknown>;
  /** What has been sent goes out first. */
  stop(): Promise<void>;
}

export interface LaptopEvents {
  /** Where this laptop would listen as the hub, or `null` once it is cut off. */
  linked(address: string | null): void;
  /** A hub gives its answer to another laptop's greeting. */
  greet(greeting: unknown): unknown;
  /** Gives whether to connect. `isFollowed` is false for a hub that this laptop's own outranks. */
  greeted(answer: unknown, isFollowed: boolean): boolean | Promise<boolean>;
  received(stretch: Stretch): void;
  heard(from: string, message: unknown): void;
  /** A laptop has given the right code. */
  admit(joiner: unknown): unknown;
  warn(line: string): void;
}

/** `ended` is called if the network ends without being stopped. */
export type StartLaptopNetwork = (events: LaptopEvents, ended: () => void) => LaptopNetwork;
