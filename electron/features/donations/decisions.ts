// Money that two laptops have recorded differently.
import { counted, figure, sentenceCase } from '../../contract/figures.ts';
import { money } from '../../contract/money.ts';
import {
  acceptChoice,
  decisionKeyOf,
  fieldDecisions,
  isAccepted,
  repeatAsFact,
  rivalChoices,
  yesOrNo,
  type FieldWordings,
  type OpenDecision,
} from '../../core/decisions.ts';
import type { Evening } from '../../core/evening.ts';
import type { Context, DecisionFinder } from '../../core/feature.ts';
import { laptopNameOfOrigin } from '../../core/laptops/members.ts';
import { unsuperseded } from '../../core/records/precedence.ts';
import { ofKind, type EveningRecord, type RecordOf } from '../../core/records/record.ts';
import { inMinorUnits } from './cause-fields.ts';
import type { Donation } from './donation.ts';
import { takeBackPayment } from './pledges.ts';

const NOTE = { kind: 'decision', about: 'money' } as const;

const donorName = (evening: Evening, donation: Pick<Donation, 'donor' | 'sponsor'>): string =>
  donation.donor
    ? evening.guests.get(donation.donor).name
    : (donation.sponsor ?? 'Nobody in particular');

const donationWords = (evening: Evening, donation: Donation): string =>
  `${(donation.donor ?? donation.sponsor) ? `${donorName(evening, donation)}’s` : 'A donation of'} ${money(donation.amount, donation.currency)}`;

/** None, unless the latest of these records say different things. */
function betweenLatest<Rival extends EveningRecord & { after: readonly string[] }>(
  evening: Evening,
  records: readonly Rival[],
  title: string,
  wordsFor: (rival: Rival) => string,
): OpenDecision[] {
  const rivals = unsuperseded(records);
  if (new Set(rivals.map(wordsFor)).size < 2) return [];
  const choices = rivalChoices(evening, rivals, wordsFor, (rival, after) => ({
    summary: NOTE,
    facts: [repeatAsFact(rival, after)],
  }));
  return [{ key: decisionKeyOf(rivals), title, detail: 'Two laptops differ.', choices }];
}

function overpaid(evening: Evening, donation: Donation, context: Context): OpenDecision[] {
  if (donation.owed >= 0 || donation.reversal) return [];
  const payments = donation.payments.filter(({ takenBackAt }) => takenBackAt === null);
  const choices = payments.map(({ id, way, amount, laptop }) => ({
    key: id,
    words: `Take back ${money(amount, donation.currency)} by ${way}`,
    note: laptop ? `Entered at laptop ${laptop}` : 'Entered after the count',
    change: () => takeBackPayment(evening, { donation: donation.id, payment: id }, context),
  }));
  const title = `${donationWords(evening, donation)} was paid at two laptops`;
  return [
    {
      key: decisionKeyOf(payments),
      title,
      detail: 'It counts once in the total, but each cash box has what it took.',
      choices,
    },
  ];
}

/** A reversal cannot be taken back, so the host is only told what another laptop had done meanwhile. */
function crossedReversal(evening: Evening, donation: Donation): OpenDecision[] {
  const { reversal, records, payments } = donation;
  if (!reversal) return [];
  const paid = ofKind(records, 'instalment').filter(({ id }) =>
    payments.some((it) => it.id === id && it.takenBackAt === null),
  );
  const others = [...paid, ...ofKind(records, 'donation-reversal')].filter(
    ({ origin }) => origin.table !== reversal.origin.table,
  );
  const [other] = others;
  const key = decisionKeyOf([reversal, ...others]);
  if (!other || isAccepted(evening, key)) return [];
  const there = laptopNameOfOrigin(evening, other.origin);
  const detail =
    other.kind === 'instalment'
      ? `${there} took ${money(other.amount, donation.currency)} for it, which is not counted. If the money came, enter it again.`
      : `${there} reversed it too. ${counted(reversal.chips, 'chip')} went back, where it would have taken ${figure(other.chips)}.`;
  const title = `${donationWords(evening, donation)} was reversed at ${laptopNameOfOrigin(evening, reversal.origin)}`;
  return [{ key, title, detail, choices: [acceptChoice([key], 'Leave it so', 'money')] }];
}

function aboutDonation(evening: Evening, donation: Donation, context: Context): OpenDecision[] {
  const corrections = donation.reversal ? [] : donation.records;
  const what = donationWords(evening, donation);
  return [
    ...overpaid(evening, donation, context),
    ...crossedReversal(evening, donation),
    ...betweenLatest(
      evening,
      ofKind(corrections, 'donation-way'),
      `${what}: how it was paid`,
      ({ way }) => sentenceCase(way),
    ),
    ...betweenLatest(
      evening,
      ofKind(corrections, 'donation-donor'),
      `${what}: who gave it`,
      (each) => donorName(evening, each),
    ),
  ];
}

function amountWords(whole: number, { donations: { cause } }: Evening): string {
  return cause ? money(inMinorUnits(whole, cause.currency), cause.currency) : figure(whole);
}

const WORDINGS: FieldWordings = {
  currency: { title: 'The currency', words: ({ code }) => code },
  goal: { title: 'The goal', words: amountWords },
  opening: { title: 'The opening amount', words: amountWords },
  countsPledges: yesOrNo('Whether pledges count in the total'),
};

export const moneyDecisions: DecisionFinder = (evening, context) => {
  const { all, records } = evening.donations;
  const counts = Map.groupBy(ofKind(records, 'cash-count'), ({ laptop }) => laptop);
  const causeWords = ({ cause: { opening, goal, currency } }: RecordOf<'cause'>): string =>
    `Opens at ${money(opening, currency)}${goal ? `, towards ${money(goal, currency)}` : ''}`;
  return [
    ...fieldDecisions(evening, 'money', WORDINGS),
    ...all
      .filter((each) => each.records.length > 2)
      .flatMap((each) => aboutDonation(evening, each, context)),
    ...[...counts].flatMap(([laptop, theirs]) =>
      betweenLatest(
        evening,
        theirs,
        `The count of laptop ${laptop}’s cash`,
        ({ amount, currency }) => money(amount, currency),
      ),
    ),
    ...betweenLatest(evening, ofKind(records, 'cause'), 'The cause’s set-up', causeWords),
  ];
};
