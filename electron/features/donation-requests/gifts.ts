import type { Gifts } from '../../contract/donations/views.ts';
import { sumOf } from '../../contract/lists.ts';
import { sameCurrency } from '../../contract/money.ts';
import type { Evening } from '../../core/evening.ts';
import { standingEdits } from '../../core/records/edits.ts';
import { activeCause } from '../donations/index.ts';

/** The gifts from guests' phones that are in the running total. A hidden total would be given away by them. */
export function giftsInPublic({ open, donations, edits }: Evening): Gifts | null {
  const cause = activeCause(donations);
  if (!open || !cause?.runningTotal) return null;
  const counted = standingEdits(edits, 'request')
    .filter(({ value }) => value.wish === 'gift' && value.state === 'paid')
    .flatMap(({ value }) => donations.byId.get(value.donation ?? '') ?? [])
    .filter(
      ({ reversal, currency, owed }) =>
        !reversal && sameCurrency(currency, cause.currency) && (cause.countsPledges || owed <= 0),
    );
  return { count: counted.length, amount: sumOf(counted, ({ amount }) => amount) };
}
