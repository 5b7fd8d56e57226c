import type { StartPhoneNetwork } from '../../contract/phone-network.ts';
import type { NetworkChoices } from '../../contract/laptops/laptop-network.ts';
import type { Reply } from '../../contract/refusal.ts';
import type { Command } from '../../contract/requests.ts';
import type { StaffDevice } from '../../core/laptops/members.ts';
import type { Log } from '../../storage/log.ts';
import type { AboutPhones } from '../laptops/messages.ts';
import type { OddsService } from '../odds-service.ts';
import type { After } from '../timers.ts';
import type { ClockView } from '../../contract/table-games/views.ts';

/** What the phones' part of the app is given to work with. */
export interface PhonesContext {
  readonly log: Log;
  readonly uptime: () => number;
  /** The time of day, in which the windows are told when a step ends. */
  readonly now: () => number;
  readonly after: After;
  /** Waits that long, and then until the projector has shown all that it has been sent so far. */
  readonly afterShowing: After;
  readonly oddsService: OddsService;
  readonly phoneNetwork: StartPhoneNetwork;
  /** Takes a phone's command to the router. */
  send(command: Command): Promise<Reply<unknown>>;
  /** Takes a staff device's command or question to the router. */
  sendAsStaff(device: StaffDevice, request: unknown): Promise<Reply<unknown>>;
  /** The time that guests have for the open step. */
  clock(): ClockView | null;
  /** Where the other laptops would serve the phones' page. */
  otherAddresses(): string[];
  /** `null` if nothing is to listen. */
  choices(): NetworkChoices | null;
  /** A message to `null` goes to every other laptop. */
  tellLaptops(to: string | null, message: AboutPhones): void;
  publish(): void;
}
