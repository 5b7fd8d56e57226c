import type { CashBox } from '../../contract/donations/views.ts';
import { sameCurrency } from '../../contract/money.ts';
import type { Evening } from '../../core/evening.ts';
import { holdingsOf, takingsOf } from './donation.ts';
import { activeCause, countedAt } from './donations.ts';

/**
 * Each laptop's money, and last whatever was paid late. `own` is listed even if it has taken nothing.
 * Another currency is never added in, but has its own box.
 */
export function cashBoxes({ donations }: Evening, own?: number): CashBox[] {
  const cause = activeCause(donations);
  if (!cause) return [];
  const counted = [...donations.counts.values()].filter((it) =>
    sameCurrency(it.currency, cause.currency),
  );
  const empty = [...(own ? [own] : []), ...counted.map(({ laptop }) => laptop)];
  const holdings = [
    ...empty.map((laptop) => ({
      laptop,
      under: 'cash' as const,
      amount: 0,
      currency: cause.currency,
    })),
    ...donations.standing.flatMap((each) =>
      holdingsOf(each).map((it) => ({ ...it, currency: each.currency })),
    ),
  ];
  const boxes = Map.groupBy(holdings, ({ laptop, currency }) =>
    [laptop, currency.code, currency.digits].join(),
  );
  return [...boxes.values()]
    .map((held): CashBox => {
      const { laptop = null, currency = cause.currency } = held[0] ?? {};
      const count = laptop === null ? null : countedAt(donations, laptop, currency);
      return { laptop, currency, counted: count, ...takingsOf(held) };
    })
    .sort(
      (a, b) =>
        Number(a.laptop === null) - Number(b.laptop === null) ||
        Number(a.laptop) - Number(b.laptop) ||
        a.currency.code.localeCompare(b.currency.code),
    );
}
