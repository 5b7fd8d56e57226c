// The cause as the fields that edits name, so that two laptops can each change a different one.
import { z } from 'zod';
import { causeSchema, purchase, sponsorName, type Cause } from '../../contract/donations/cause.ts';
import { MOST_NAMED_SPONSORS, MOST_PACKAGES } from '../../contract/donations/limits.ts';
import { MOST_MONEY } from '../../contract/limits.ts';
import type { Currency } from '../../contract/money.ts';
import { nameKey } from '../../core/guests/names.ts';
import { pick } from '../../core/pick.ts';
import { asImplied, type EditFact, type Edits } from '../../core/records/edits.ts';
import { applyEdits, editsBetween } from '../../core/records/field-changes.ts';
import { defineFields, defineList, type FieldValues } from '../../core/records/fields.ts';
import { digestOf } from '../../core/records/record.ts';

const cause = causeSchema.shape;
/**
 * An amount is stored in whole pounds or yen, so that it still reads as typed if another laptop
 * changes the currency.
 */
const wholeUnits = z.number().min(0).max(MOST_MONEY);

export const CAUSE_FIELDS = {
  ...defineFields({
    raisesMoney: cause.on,
    causeTitle: cause.title,
    ...pick(cause, 'currency', 'givingPage', 'countsPledges', 'runningTotal'),
    goal: wholeUnits.nullable(),
    opening: wholeUnits,
  }),
  packages: defineList(
    z.object({ ...purchase, amount: wholeUnits }),
    ({ amount, chips, tickets }) => [amount, chips, tickets].join(' '),
  ),
  sponsors: defineList(sponsorName, (name) => digestOf('', nameKey(name)), { isErasedWhole: true }),
};

declare module '../../core/records/fields.ts' {
  interface FieldsByFeature {
    donations: typeof CAUSE_FIELDS;
  }
}

export const BLANK_CAUSE: Cause = {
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
}: Cause): FieldValues<typeof CAUSE_FIELDS> {
  const whole = (amount: number): number => amount / 10 ** rest.currency.digits;
  return {
    ...rest,
    raisesMoney: on,
    causeTitle: title,
    goal: goal && whole(goal),
    opening: whole(opening),
    packages: packages.map((offer) => ({ ...offer, amount: whole(offer.amount) })),
  };
}

export const inMinorUnits = (whole: number, { digits }: Currency): number =>
  whole && Math.min(MOST_MONEY, Math.max(1, Math.round(whole * 10 ** digits)));

/** The host has chosen only a new cause's name and currency, so the other edits are implied. */
export function causeEdits(before: Cause | null, after: Cause, edits: Edits): EditFact[] {
  if (before) return editsBetween(CAUSE_FIELDS, causeFields(before), causeFields(after), edits);
  return editsBetween(CAUSE_FIELDS, {}, causeFields(after), edits).map((edit) =>
    edit.field === 'causeTitle' || edit.field === 'currency' ? edit : asImplied(edit),
  );
}

/** `older` is the whole cause as an older version last recorded it. */
export function editedCause(older: Cause | undefined, edits: Edits): Cause | null {
  if (!older && !edits.has('causeTitle')) return null;
  const { raisesMoney, causeTitle, goal, opening, packages, sponsors, ...rest } = applyEdits(
    CAUSE_FIELDS,
    causeFields({ ...BLANK_CAUSE, ...older }),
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
      .map((offer) => ({ ...offer, amount: minor(offer.amount) })),
    sponsors: sponsors.slice(0, MOST_NAMED_SPONSORS),
  };
}
