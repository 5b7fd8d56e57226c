import type { Cause } from '../../../electron/contract/donations/cause.ts';
import type { RequestRow } from '../../../electron/contract/donation-requests/views.ts';
import { moneyFigure } from '../../../electron/contract/money.ts';
import type { DonationDraft } from '../../ui/donation-draft.ts';

/** A gift has no package, and the host may have withdrawn the one that was asked for. */
export function draftFor({ wish, amount }: RequestRow, cause: Cause): Partial<DonationDraft> {
  const index = cause.packages.findIndex((each) => each.amount === amount);
  if (wish === 'package' && index >= 0) return { choice: index };
  const typed = moneyFigure(amount, cause.currency);
  return { choice: 'other', typed, meant: amount, gift: wish === 'gift' };
}
