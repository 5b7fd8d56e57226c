// The cause as the fields that edits name, so that two laptops can each change a different one.
import type { Cause } from '../../contract/donations/cause.ts';
import { MOST_MONEY, MOST_NAMED_SPONSORS, MOST_PACKAGES } from '../../contract/limits.ts';
import type { Currency } from '../../contract/money.ts';
import { edited, editsBetween, type Fields } from '../edits/differences.ts';
import { implied, type EditFact, type Edits } from '../edits/edits.ts';
import type { CauseField } from '../edits/field-schemas.ts';

const UNSET: Cause = {
  on: true,
  title: '',
  currency: { code: 'XXX', digits: 2 },
  goal: null,
  opening: 0,
  packages: [],
  givingPage: null,
  sponsors: [],
  countsPledges: false,
  runningTotal: true,
};

function causeFields({
  on,
  title,
  goal,
  opening,
  packages,
  ...rest
}: Cause): Pick<Fields, CauseField> {
  const whole = (amount: number): number => amount / 10 ** rest.currency.digits;
  return {
    ...rest,
    raisesMoney: on,
    causeTitle: title,
    goal: goal && whole(goal),
    opening: whole(opening),
    packages: packages.map((each) => ({ ...each, amount: whole(each.amount) })),
  };
}

export const inMinorUnits = (whole: number, { digits }: Currency): number =>
  whole && Math.min(MOST_MONEY, Math.max(1, Math.round(whole * 10 ** digits)));

/** Of a new cause, the host has chosen only the name and the currency. */
export function causeEdits(before: Cause | null, after: Cause, edits: Edits): EditFact[] {
  const made = editsBetween(before ? causeFields(before) : {}, causeFields(after), edits);
  return made.map((each) =>
    before || each.field === 'causeTitle' || each.field === 'currency' ? each : implied(each),
  );
}

/** `older` is the whole cause as an older version last recorded it. */
export function editedCause(older: Cause | undefined, edits: Edits): Cause | null {
  if (!older && !edits.has('causeTitle')) return null;
  const { raisesMoney, causeTitle, goal, opening, packages, sponsors, ...rest } = edited(
    causeFields({ ...UNSET, ...older }),
    edits,
  );
  const minor = (whole: number): number => inMinorUnits(whole, rest.currency);
  return {
    ...rest,
    on: raisesMoney,
    title: causeTitle,
    goal: goal && minor(goal),
    opening: minor(opening),
    packages: packages
      .slice(0, MOST_PACKAGES)
      .map((each) => ({ ...each, amount: minor(each.amount) })),
    sponsors: sponsors.slice(0, MOST_NAMED_SPONSORS),
  };
}
