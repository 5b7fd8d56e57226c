// A finished round that paid the wrong amount. Its cards stay as dealt, and the difference is winnings.
import { Refused } from '../../contract/refusal.ts';
import type { Books } from '../../core/books.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import { ofKind, type EveningRecord } from '../../core/records/record.ts';
import { resultsOf, type AnyRound } from '../../core/records/rounds.ts';
import type { StoredRecords } from '../../core/records/stored-records.ts';
import { enterAtCashier } from './commands.ts';
import { signedAmount } from './entry.ts';
import { reversedIdsIn } from './tally.ts';
import { gameOf } from '../table/index.ts';

export interface RoundCorrection {
  readonly round: string;
  readonly guest: string;
  readonly at: number;
  readonly net: number;
}

/** The corrections among these records that have not been reversed. */
export function correctionsIn(records: readonly EveningRecord[]): RoundCorrection[] {
  const reversed = reversedIdsIn(records);
  return ofKind(records, 'cashier').flatMap((entry) =>
    entry.of && !reversed.has(entry.id)
      ? { round: entry.of, guest: entry.guest, at: entry.origin.at, net: signedAmount(entry) }
      : [],
  );
}

export function correctionsOf(
  { id }: Evening,
  played: Pick<AnyRound, 'id'>,
  stored: StoredRecords,
): RoundCorrection[] {
  const entries = ofKind(stored.roundCorrections(id), 'cashier').filter(
    ({ of }) => of === played.id,
  );
  return correctionsIn([
    ...entries,
    ...entries.flatMap((entry) => stored.get(id, `${entry.id}/reversal`) ?? []),
  ]);
}

export const putRight: Decider<'put-right'> = (evening, command, context) => {
  const { guests } = evening;
  const round = context.history.round(evening.id, command.round);
  if (round?.status !== 'settled' || round.final)
    throw new Refused(
      'wrong-moment',
      'Only a finished round, outside the final, can be put right.',
    );
  const guest = guests.get(command.guest);
  if (!resultsOf(round).some((result) => guests.get(result.guest) === guest))
    throw new Refused('not-found', `${guest.name} had no stake in that round.`);
  const change = enterAtCashier(evening, command, context);
  const game = gameOf(round);
  return {
    ...change,
    facts: change.facts?.map((fact) => (fact.kind === 'cashier' ? { ...fact, game } : fact)),
  };
};

/** Undoing or voiding a round that has been put right would leave its correction paid for nothing. */
export function requireNotPutRight(
  evening: Evening,
  round: AnyRound | undefined,
  stored: StoredRecords,
): void {
  const [correction] = round ? correctionsOf(evening, round, stored) : [];
  if (!correction) return;
  const { name } = evening.guests.get(correction.guest);
  throw new Refused(
    'wrong-moment',
    `Round ${round?.number} has been put right for ${name}. Reverse that on their statement first.`,
  );
}

export const correctionsInBooks = (books: Books): RoundCorrection[] =>
  correctionsIn(books.recordsOfKinds(['cashier', 'reversal']));
