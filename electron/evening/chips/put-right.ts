// A finished round that paid the wrong amount. Its cards stay as dealt, and the difference is winnings.
import { Refused } from '../../contract/refusal.ts';
import type { Change, Decider } from '../change.ts';
import type { Evening } from '../evening.ts';
import type { RoundRecord } from '../table/dealt-round.ts';
import { recordsOfGuest } from '../transfer/records/details.ts';
import { ofKind, type EveningRecord, type StoredRecords } from '../transfer/records/record.ts';
import { enterAtCashier } from './cashier.ts';

export interface RoundCorrection {
  readonly round: string;
  readonly guest: string;
  readonly at: number;
  readonly net: number;
}

/** Those among these records that have not been reversed. */
export function correctionsIn(records: readonly EveningRecord[]): RoundCorrection[] {
  const reversed = new Set(ofKind(records, 'reversal').map(({ entry }) => entry));
  return ofKind(records, 'cashier').flatMap(({ id, of: round, guest, way, amount, origin }) =>
    round && !reversed.has(id)
      ? { round, guest, at: origin.at, net: way === 'give' ? amount : -amount }
      : [],
  );
}

export function correctionsOf(
  evening: Evening,
  { id, bets }: Pick<RoundRecord, 'id' | 'bets'>,
  stored: StoredRecords,
): RoundCorrection[] {
  const staking = bets.flatMap((bet) => [bet, ...(bet.backers ?? [])]);
  const guests = new Set(staking.map(({ guest }) => evening.guests.idOf(guest)));
  const records = [...guests].flatMap((guest) => recordsOfGuest(evening, guest, stored));
  return correctionsIn(records).filter(({ round }) => round === id);
}

export const putRight: Decider<'put-right', Change> = (evening, command, context) => {
  const { guests } = evening;
  const round = context.history.round(evening.id, command.round);
  if (round?.status !== 'settled' || round.final)
    throw new Refused(
      'wrong-moment',
      'Only a finished round, outside the final, can be put right.',
    );
  const holder = guests.get(command.guest);
  if (!round.results.some(({ guest }) => guests.get(guest) === holder))
    throw new Refused('not-found', `${holder.name} had no stake in that round.`);
  return enterAtCashier(evening, command, context);
};

/** Undoing or voiding such a round would leave its correction paid for nothing. */
export function requireNotPutRight(
  evening: Evening,
  round: RoundRecord | undefined,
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
