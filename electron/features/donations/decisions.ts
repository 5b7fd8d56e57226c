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
import { standingPayments, type Donation, type Giver } from './donation.ts';
import { takeBackPayment } from './pledges.ts';

const donorName = ({ guests }: Evening, { donor, sponsor }: Giver): string =>
  donor ? guests.get(donor).name : (sponsor ?? 'Nobody in particular');

const donationWords = (evening: Evening, donation: Donation): string =>
  `${(donation.donor ?? donation.sponsor) ? `${donorName(evening, donation)}’s` : 'A donation of'} ${money(donation.amount, donation.currency)}`;

/** Gives no decision unless the latest of these records say different things. */
function decisionBetweenLatest<Rival extends EveningRecord & { after: readonly string[] }>(
  evening: Evening,
  records: readonly Rival[],
  title: string,
  wordsFor: (rival: Rival) => string,
): OpenDecision[] {
  const rivals = unsuperseded(records);
  if (new Set(rivals.map(wordsFor)).size < 2) return [];
  const choices = rivalChoices(evening, rivals, wordsFor, (rival, after) => ({
    summary: { kind: 'decision', about: 'money' },
    facts: [repeatAsFact(rival, after)],
  }));
  return [{ key: decisionKeyOf(rivals), title, detail: 'Two laptops differ.', choices }];
}

function overpaymentDecision(
  evening: Evening,
  donation: Donation,
  context: Context,
): OpenDecision[] {
  if (donation.owed >= 0 || donation.reversal) return [];
  const payments = standingPayments(donation);
  const choices = payments.map(({ id, way, amount, laptop }) => ({
    key: id,
    words: `Take back ${money(amount, donation.currency)} by ${way}`,
    note: laptop ? `Entered at laptop ${laptop}` : 'Entered after the count',
    change: () => takeBackPayment(evening, { donation: donation.id, payment: id }, context),
  }));
  const title = `${donationWords(evening, donation)} was paid at two laptops`;
  const detail = 'It counts once in the total, but each cash box has what it took.';
  return [{ key: decisionKeyOf(payments), title, detail, choices }];
}

/** A reversal cannot be taken back, so the host is only told what another laptop had done meanwhile. */
function crossedReversalDecision(evening: Evening, donation: Donation): OpenDecision[] {
  const { reversal, records } = donation;
  if (!reversal) return [];
  const standing = new Set(standingPayments(donation).map(({ id }) => id));
  const paid = ofKind(records, 'instalment').filter(({ id }) => standing.has(id));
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

function decisionsAbout(evening: Evening, donation: Donation, context: Context): OpenDecision[] {
  const corrections = donation.reversal ? [] : donation.records;
  const ways = ofKind(corrections, 'donation-way');
  const donors = ofKind(corrections, 'donation-donor');
  const what = donationWords(evening, donation);
  return [
    ...overpaymentDecision(evening, donation, context),
    ...crossedReversalDecision(evening, donation),
    ...decisionBetweenLatest(evening, ways, `${what}: how it was paid`, ({ way }) =>
      sentenceCase(way),
    ),
    ...decisionBetweenLatest(evening, donors, `${what}: who gave it`, (giver) =>
      donorName(evening, giver),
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
  const countWords = ({ amount, currency }: RecordOf<'cash-count'>): string =>
    money(amount, currency);
  return [
    ...fieldDecisions(evening, 'money', WORDINGS),
    ...all
      .filter((donation) => donation.records.length > 2)
      .flatMap((donation) => decisionsAbout(evening, donation, context)),
    ...[...counts].flatMap(([laptop, rivals]) =>
      decisionBetweenLatest(evening, rivals, `The count of laptop ${laptop}’s cash`, countWords),
    ),
    ...decisionBetweenLatest(evening, ofKind(records, 'cause'), 'The cause’s set-up', causeWords),
  ];
};
