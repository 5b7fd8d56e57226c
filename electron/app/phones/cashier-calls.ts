import type { PhoneReply, PhoneRequest } from '../../contract/crowd/phone-requests.ts';
import type { Action } from '../../contract/requests.ts';
import type { Evening } from '../../core/evening.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { ownRequests } from '../../features/donation-requests/phone-views.ts';

export type CashierCall = Extract<PhoneRequest, { type: 'ask-cashier' | 'withdraw-request' }>;

/** Each call is a transaction, and after an appeal the whole room calls at once. The dealer's presses go between them. */
const GAP_MS = 50;

/** Lets guests' calls for the cashier through one at a time. A phone that is turned away tries again by itself. */
export class CashierCalls {
  readonly #uptime: () => number;
  #lastAt = -Infinity;

  constructor(uptime: () => number) {
    this.#uptime = uptime;
  }

  /** Gives the reply, or else what is to be stored. */
  hear(evening: Evening, { id: guest }: Guest, call: CashierCall): PhoneReply | Action {
    if (this.#uptime() - this.#lastAt < GAP_MS) return { ok: false, why: 'try-again' };
    this.#lastAt = this.#uptime();
    const { wish } = call;
    if (call.type === 'withdraw-request') return { type: call.type, guest, wish };
    const latest = ownRequests(evening)(guest).find((each) => each.wish === wish);
    // The reply to an earlier try may have been lost, and a cashier may even have been since.
    const wasHeard =
      latest &&
      latest.id !== call.after &&
      (latest.state !== 'open' || latest.amount === call.amount);
    return wasHeard ? { ok: true } : { type: call.type, guest, wish, amount: call.amount };
  }
}
