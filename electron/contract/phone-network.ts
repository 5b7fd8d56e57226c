// What the app asks of the server that phones reach. The server seals and unseals, and knows no rule.
import type { Json } from './bridge.ts';
import type { NetworkChoices } from './laptops/laptop-network.ts';
import type { StaffMessage, StaffReply } from './staff/messages.ts';
import type { StaffView } from './staff/views.ts';
import type { PhoneReply, PhoneRequest } from './crowd/phone-requests.ts';
import type { OwnView, RoomView } from './crowd/phone-views.ts';
import type { PhonesPage } from './crowd/views.ts';

export interface FromPhone {
  readonly connection: string;
  /** The phone's address on the network; `null` for this laptop's own browser. */
  readonly address: string | null;
  /** The code that the request was sealed with. A phone that has agreed a new one has a code that is nobody's yet. */
  readonly code: string;
  /** `null` when the phone has gone. */
  readonly request: PhoneRequest | null;
}

export interface FromStaff extends Pick<FromPhone, 'connection'> {
  /** The key that the message was sealed with. */
  readonly key: string;
  /** `null` when the device has gone. */
  readonly message: StaffMessage | null;
}

/** The evening that is served. Without guests' phones, only staff are let in. */
export interface Serving {
  readonly evening: string;
  readonly hasGuests: boolean;
}

/** A view of `null` tells a phone that its code is nobody's. */
export type OwnViews = readonly (readonly [
  connection: string,
  view: Json<OwnView | StaffView | null>,
])[];

/** One message to a phone and back. */
export interface Trip {
  /** `null` if no answer came. */
  readonly ms: number | null;
  readonly isOwnBrowser: boolean;
}

export interface PhoneNetwork {
  /** Called every second, so that it follows a change of address. */
  listen(choices: NetworkChoices, serving: Serving): Promise<Pick<PhonesPage, 'address' | 'reach'>>;
  /** Lets phones use these codes too. The app itself refuses any that has since been replaced. */
  addCodes(codes: readonly string[]): Promise<void>;
  /** Sends the views that have changed, by table number. A phone that follows no table is shown the first. */
  showRooms(rooms: readonly (readonly [number, RoomView])[]): Promise<void>;
  showOwn(views: OwnViews): Promise<void>;
  /** Holds the guests' traffic while the windows paint a press. */
  giveWay(): Promise<void>;
  /** Gives `null` while no phone is connected. */
  timeTrip(): Promise<Trip | null>;
  stop(): Promise<void>;
}

export interface PhoneEvents {
  /** Many at a time, so that a whole room's bets are one transaction. The replies are in the same order. */
  heard(all: readonly FromPhone[]): Promise<PhoneReply[]>;
  /** Staff are few, and wait for no batch. */
  heardStaff(from: FromStaff): Promise<StaffReply>;
  warn(line: string): void;
}

export type StartPhoneNetwork = (events: PhoneEvents, ended: () => void) => PhoneNetwork;
