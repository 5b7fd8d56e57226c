// Who may be thanked by name. Consent is given with a donation, and belongs to whoever made it.
import type { Evening } from '../../core/evening.ts';
import { nameKey } from '../../core/guests/names.ts';
import { unsuperseded } from '../../core/records/precedence.ts';
import { ofKind, type Fact } from '../../core/records/record.ts';
import type { Donation, Giver } from './donation.ts';

interface Wish {
  readonly id: string;
  readonly at: number;
  /** The withdrawals that the wish overrules. An older version's wish does not say, and goes by its time. */
  readonly after?: readonly string[];
}

export interface Consent {
  readonly donations: readonly Donation[];
  /** When the donor first agreed, even if they have changed their mind since. */
  readonly firstAt: number | null;
  readonly withdrawals: readonly string[];
  readonly agreed: boolean;
}

/** The key is the same for all of one donor's donations, and `null` for nobody in particular. */
export const donorKey = ({ guests }: Evening, { donor, sponsor }: Giver): string | null =>
  donor ? guests.idOf(donor) : sponsor ? `sponsor ${nameKey(sponsor)}` : null;

/** An older version had a tick on each donation. One that was taken off again is a withdrawal. */
function olderWish({ records }: Donation): (Wish & { agrees: boolean }) | null {
  const ticks = ofKind(records, 'donation-details').filter(({ named }) => named !== undefined);
  const last = unsuperseded(ticks);
  const standing = last.find(({ named }) => !named) ?? last[0];
  if (!standing || !ticks.some(({ named }) => named)) return null;
  return { id: standing.id, at: standing.origin.at, agrees: standing.named === true };
}

function grantsOf(donation: Donation): Wish[] {
  const older = olderWish(donation);
  const consents = ofKind(donation.records, 'consent');
  const grants = consents.map(({ id, origin, after }) => ({ id, at: origin.at, after }));
  return older?.agrees ? [older, ...grants] : grants;
}

/**
 * Each donor's consent, by `donorKey`. A withdrawal stands until the donor agrees again at a laptop
 * that knows of it.
 */
export function consentsOf(evening: Evening, all = evening.donations.all): Map<string, Consent> {
  const { records } = evening.donations;
  const pairs = ofKind(records, 'consent-withdrawal').flatMap(({ id, donations }) =>
    donations.map((donation) => ({ id, donation })),
  );
  const withdrawn = Map.groupBy(pairs, ({ donation }) => donation);
  function consentOf(donations: Donation[]): Consent {
    const older = donations
      .flatMap((donation) => olderWish(donation) ?? [])
      .filter(({ agrees }) => !agrees);
    const newer = donations.flatMap(({ id }) => withdrawn.get(id) ?? []);
    const withdrawals = [...new Set([...older, ...newer].map(({ id }) => id))];
    const stands = ({ at, after }: Wish): boolean =>
      after
        ? withdrawals.every((id) => after.includes(id))
        : newer.length === 0 && older.every((wish) => wish.at < at);
    const times = [...donations.flatMap(grantsOf), ...older].map(({ at }) => at);
    return {
      donations,
      withdrawals,
      firstAt: times.length > 0 ? Math.min(...times) : null,
      agreed: donations.some((donation) => !donation.reversal && grantsOf(donation).some(stands)),
    };
  }
  return new Map(
    [...Map.groupBy(all, (donation) => donorKey(evening, donation))].flatMap(([key, donations]) =>
      key ? [[key, consentOf(donations)] as const] : [],
    ),
  );
}

/** Records that whoever made this donation agrees to be named, or no longer does. */
export function consentFacts(
  evening: Evening,
  donation: Giver & { id: string },
  agrees: boolean,
): Fact[] {
  const key = donorKey(evening, donation);
  if (!key) return [];
  const theirs = evening.donations.all.filter((each) => donorKey(evening, each) === key);
  const { withdrawals = [], donations = [] } = consentsOf(evening, theirs).get(key) ?? {};
  if (!agrees) return [{ kind: 'consent-withdrawal', donations: donations.map(({ id }) => id) }];
  return [{ kind: 'consent', donation: donation.id, after: withdrawals }];
}
