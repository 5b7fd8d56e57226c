// Setting an evening up to raise money.
import {
  causeSchema,
  type Cause,
  type CauseChanges,
  type Package,
} from '../../contract/donations/cause.ts';
import { parse } from '../../contract/fields.ts';
import { MOST_CHIPS } from '../../contract/limits.ts';
import { currencyOf, sameCurrency, type Currency } from '../../contract/money.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import { nameKey } from '../../core/guests/names.ts';
import { patch } from '../../core/patch.ts';
import { BLANK_CAUSE, causeEdits, inMinorUnits } from './cause-fields.ts';
import { activeCause } from './donations.ts';

export function requireCause({ donations }: Evening): Cause {
  const cause = activeCause(donations);
  if (!cause) throw new Refused('wrong-moment', 'This evening does not raise money.');
  return cause;
}

/** In minor units, the usual amounts suit most currencies: £10, ¥1,000, 1 dinar. */
const usualPackage = ({ settings }: Evening, times: number): Package => ({
  amount: 1000 * times,
  chips: Math.min(MOST_CHIPS, settings.startingChips * times),
  tickets: times,
});

const usualPackages = (evening: Evening): Package[] =>
  [1, 2, 5].map((times) => usualPackage(evening, times));

/** Sets a cause up for the first time. A cause that was switched off is switched on again by `changeCause`. */
export const raiseMoney: Decider<'raise-money'> = (evening, { title, currency, rankBy }) => {
  const { donations, prizes } = evening;
  if (donations.cause) throw new Refused('stale', 'This evening has its cause already.');
  const packages = usualPackages(evening);
  const cause = { ...BLANK_CAUSE, title, currency: currencyOf(currency), packages };
  return {
    facts: causeEdits(null, cause, evening.edits),
    prizes: { ...prizes, plan: { ...prizes.plan, rankBy } },
  };
};

/** The figures that the host typed stay as they read: 20 pounds becomes 20 yen, not 2,000. */
function inCurrency(evening: Evening, cause: Cause, currency: Currency): Cause {
  if (sameCurrency(currency, cause.currency)) return cause;
  if (evening.donations.standing.some((each) => sameCurrency(each.currency, cause.currency)))
    throw new Refused('wrong-moment', 'The currency was fixed by the first donation.');
  const rescale = (amount: number): number =>
    inMinorUnits(amount / 10 ** cause.currency.digits, currency);
  const amountsOf = (packages: readonly Package[]): string =>
    packages.map((offer) => offer.amount).join();
  return {
    ...cause,
    currency,
    goal: cause.goal && rescale(cause.goal),
    opening: rescale(cause.opening),
    packages:
      amountsOf(cause.packages) === amountsOf(usualPackages(evening))
        ? cause.packages
        : cause.packages.map((each) => ({ ...each, amount: rescale(each.amount) })),
  };
}

function packagesAfter(
  evening: Evening,
  packages: readonly Package[],
  { place, changes }: NonNullable<CauseChanges['package']>,
): Package[] {
  if (place > packages.length - (changes ? 0 : 1))
    throw new Refused('stale', 'That package has been taken away.');
  const last = packages.at(-1);
  const before =
    packages[place] ??
    (last
      ? { amount: 2 * last.amount, chips: 2 * last.chips, tickets: 2 * last.tickets }
      : usualPackage(evening, 1));
  return packages.toSpliced(place, 1, ...(changes ? [patch(before, changes)] : []));
}

export const changeCause: Decider<'change-cause'> = (evening, command) => {
  const { currency, package: edited, sponsor, ...changes } = command.cause;
  const { donations, show } = evening;
  const before = (changes.on && donations.cause) || requireCause(evening);
  if (changes.on === false && donations.standing.length > 0) {
    const message = 'Donations have been recorded, so this stays on: the treasurer needs the list.';
    throw new Refused('wrong-moment', message);
  }
  const priced = currency ? inCurrency(evening, before, currencyOf(currency)) : before;
  const sponsors = priced.sponsors.filter(
    (name) => !sponsor || nameKey(name) !== nameKey(sponsor.name),
  );
  const cause = parse(causeSchema, {
    ...patch(priced, changes),
    packages: edited ? packagesAfter(evening, priced.packages, edited) : priced.packages,
    sponsors: sponsor?.thanked ? [...sponsors, sponsor.name] : sponsors,
  });
  return {
    facts: causeEdits(donations.cause, cause, evening.edits),
    ...(cause.opening !== priced.opening && {
      summary: { kind: 'opening-amount', amount: cause.opening, currency: cause.currency },
    }),
    ...(!cause.on && show.scene === 'raised' && { show: { ...show, scene: 'table' } }),
  };
};
