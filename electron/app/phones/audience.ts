import type { FromPhone, OwnViews } from '../../contract/phone-network.ts';
import type { OwnView } from '../../contract/crowd/phone-views.ts';
import type { Evening } from '../../core/evening.ts';
import type { Guest } from '../../core/guests/guest.ts';

interface Phone {
  code: string;
  /** The unconfirmed guest that this phone has been playing as, whose play follows it to a card's code. */
  typed: string | null;
  /** The view that the phone was last sent, as JSON. */
  sent: string;
}

/** A code is looked up at each use, since the host may have replaced it. */
export function guestWithCode({ crowd, guests }: Evening, code: string): Guest | null {
  const id = crowd.codes.get(code);
  return id ? guests.get(id) : null;
}

/** The phones that have shown a code and are still connected. */
export class Audience {
  readonly #phones = new Map<string, Phone>();

  get connections(): string[] {
    return [...this.#phones.keys()];
  }

  guestsPresent(evening: Evening): Set<string> {
    return new Set(
      [...this.#phones.values()].flatMap(({ code }) => guestWithCode(evening, code)?.id ?? []),
    );
  }

  /** Notes the code that a phone now speaks under. */
  enter(evening: Evening, { connection, code }: FromPhone): Phone {
    const phone = this.#phones.get(connection) ?? { code, typed: null, sent: '' };
    this.#phones.set(connection, phone);
    if (phone.code === code) return phone;
    const before = guestWithCode(evening, phone.code);
    if (before) phone.typed = before.role === 'unconfirmed' && !before.removed ? before.id : null;
    return Object.assign(phone, { code, sent: '' });
  }

  leave(connection: string): void {
    this.#phones.delete(connection);
  }

  clear(): void {
    this.#phones.clear();
  }

  /** Gives only the views that have changed since their phones were last sent one. */
  changedViews(
    evening: Evening,
    connections: readonly string[],
    viewOf: (guest: Guest) => OwnView,
  ): OwnViews {
    return connections.flatMap((connection) => {
      const phone = this.#phones.get(connection);
      if (!phone) return [];
      const guest = guestWithCode(evening, phone.code);
      const view = JSON.stringify(guest && viewOf(guest));
      if (view === phone.sent) return [];
      phone.sent = view;
      return [[connection, view] as const];
    });
  }
}
