import type { CashBox } from '../../contract/donations/views.ts';
import { sameCurrency } from '../../contract/money.ts';
import type { Evening } from '../../core/evening.ts';
import { staffOf } from '../../core/laptops/members.ts';
import { holdingsOf, takingsOf } from './donation.ts';
import { activeCause, cashCountedAt } from './donations.ts';

/** A staff device's cash box goes by its volunteer's name. */
export const volunteersByNumber = (
  evening: Pick<Evening, 'edits'>,
): Map<number | null, string | null> =>
  new Map(staffOf(evening).map(({ number, volunteer }) => [number, volunteer]));

/**
 * Each laptop's money, and last whatever was paid late. The `own` laptop is listed even if it has
 * taken nothing. Another currency is never added in, but has its own box.
 */
export function cashBoxes({ donations, edits }: Evening, own?: number): CashBox[] {
  const cause = activeCause(donations);
  if (!cause) return [];
  const { currency: usual } = cause;
  const counts = [...donations.counts.values()].filter(({ currency }) =>
    sameCurrency(currency, usual),
  );
  const alwaysListed = [...(own ? [own] : []), ...counts.map(({ laptop }) => laptop)];
  const holdings = [
    ...alwaysListed.map((laptop) => ({
      laptop,
      under: 'cash' as const,
      amount: 0,
      currency: usual,
    })),
    ...donations.standing.flatMap((donation) =>
      holdingsOf(donation).map((holding) => ({ ...holding, currency: donation.currency })),
    ),
  ];
  const boxes = Map.groupBy(holdings, ({ laptop, currency }) =>
    [laptop, currency.code, currency.digits].join(),
  );
  const volunteers = volunteersByNumber({ edits });
  return [...boxes.values()]
    .map((held): CashBox => {
      const { laptop = null, currency = usual } = held[0] ?? {};
      const count = laptop === null ? null : cashCountedAt(donations, laptop, currency);
      return {
        laptop,
        volunteer: volunteers.get(laptop) ?? null,
        currency,
        counted: count,
        ...takingsOf(held),
      };
    })
    .sort(
      (a, b) =>
        Number(a.laptop === null) - Number(b.laptop === null) ||
        Number(a.laptop) - Number(b.laptop) ||
        a.currency.code.localeCompare(b.currency.code),
    );
}

/** One cash box, without the work of making up every other. */
export function cashBoxAt(evening: Evening, laptop: number): CashBox | null {
  const { donations } = evening;
  const standing = donations.standing.filter(
    ({ origin, payments }) => origin.tableNumber === laptop || payments.length > 0,
  );
  const usual = activeCause(donations)?.currency;
  return (
    cashBoxes({ ...evening, donations: { ...donations, standing } }, laptop).find(
      (box) => box.laptop === laptop && usual && sameCurrency(box.currency, usual),
    ) ?? null
  );
}
