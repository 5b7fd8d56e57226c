// These words can be read over a shoulder at any moment, so they name no sum of money.
import type { OwnView, RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import type { OwnRequest } from '../../../electron/contract/donation-requests/views.ts';
import { figure } from '../../../electron/contract/figures.ts';
import { isolateName } from '../../ui/sentences.ts';
import { fundsOf } from '../parts/funds.ts';

export const MORE_CHIPS = {
  get: 'Get more chips',
  asked: 'You have asked',
  coming: 'Cashier on the way',
};

export function headlineOf({ wish, state, cashier, chips }: OwnRequest): string {
  if (state === 'dropped')
    return `The cashier has cancelled your ${wish === 'gift' ? 'pledge' : 'request'}.`;
  if (state === 'open')
    return cashier ? `${isolateName(cashier)} is on the way.` : 'A cashier will come to you.';
  if (chips === 0) return wish === 'gift' ? 'Thank you for your gift.' : 'Thank you.';
  return `Your ${chips === 1 ? 'chip has' : `${figure(chips)} chips have`} arrived. Thank you.`;
}

/** What a cashier has just done about one of the guest's requests, if anything. */
export function newsOf(before: OwnView | null, now: OwnView | null): string | null {
  const changed = now?.requests.find(({ id, state, cashier }) => {
    const was = before?.requests.find((each) => each.id === id);
    return was?.state === 'open' && (state !== 'open' || (cashier && cashier !== was.cashier));
  });
  return changed ? headlineOf(changed) : null;
}

/** Whether the guest cannot make the smallest bet, and a package would put that right. */
export const needsChips = ({ mode, offer, table }: RoomView, own: OwnView): boolean =>
  mode === 'chips' &&
  own.bar === null &&
  fundsOf(own) < (table?.minBet ?? 1) &&
  Boolean(offer?.packages.some(({ chips }) => chips > 0));
