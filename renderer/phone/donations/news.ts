// These words can be read over a shoulder at any moment, so they name no sum of money.
import type { OwnView, RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import type { OwnRequest } from '../../../electron/contract/donation-requests/views.ts';
import { isolateName } from '../../ui/sentences.ts';
import { m } from '../../ui/messages.ts';
import { fundsOf } from '../parts/funds.ts';

const comingWords = (cashier: NonNullable<OwnRequest['cashier']>): string =>
  cashier.kind === 'volunteer'
    ? m.phone_cashier_on_the_way({ name: isolateName(cashier.name) })
    : m.phone_cashier_unnamed_on_the_way({ kind: cashier.kind });

export function headlineOf({ wish, state, cashier, chips }: OwnRequest): string {
  if (state === 'dropped') return m.phone_cashier_dropped({ wish });
  if (state === 'open') return cashier ? comingWords(cashier) : m.phone_cashier_will_come();
  return chips === 0
    ? m.phone_cashier_thanks({ wish })
    : m.phone_cashier_chips_arrived({ count: chips });
}

/** What a cashier has just done about one of the guest's requests, if anything. */
export function newsOf(before: OwnView | null, now: OwnView | null): string | null {
  const changed = now?.requests.find(({ id, state, cashier }) => {
    const was = before?.requests.find((each) => each.id === id);
    const isNewCashier = cashier && JSON.stringify(cashier) !== JSON.stringify(was?.cashier);
    return was?.state === 'open' && (state !== 'open' || isNewCashier);
  });
  return changed ? headlineOf(changed) : null;
}

/** Whether the guest cannot make the smallest bet, and a package would put that right. */
export const needsChips = ({ mode, offer, table }: RoomView, own: OwnView): boolean =>
  mode === 'chips' &&
  own.bar === null &&
  fundsOf(own) < (table?.minBet ?? 1) &&
  Boolean(offer?.packages.some(({ chips }) => chips > 0));
