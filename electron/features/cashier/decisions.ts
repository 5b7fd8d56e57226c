// A round that was put right at two laptops.
import { signed } from '../../contract/figures.ts';
import { tableName } from '../../contract/laptops/views.ts';
import {
  acceptChoice,
  areOfSeveralLaptops,
  decisionKeyOf,
  isAccepted,
  type OpenDecision,
} from '../../core/decisions.ts';
import type { Evening } from '../../core/evening.ts';
import type { Context, DecisionFinder } from '../../core/feature.ts';
import { laptopNameOfOrigin } from '../../core/laptops/members.ts';
import { ofKind } from '../../core/records/record.ts';
import { reverseEntry } from './commands.ts';
import { signedAmount } from './entry.ts';
import type { CashierEntry } from './tally.ts';

/** The entries are one guest's corrections of one round. */
function putRightTwiceDecision(
  evening: Evening,
  entries: readonly CashierEntry[],
  context: Context,
): OpenDecision[] {
  const [{ guest, of = '' }] = entries as [CashierEntry];
  const round = context.history.round(evening.id, of);
  const [key, isVoid] = [decisionKeyOf(entries), round?.status !== 'settled'];
  if (!round || !(isVoid || areOfSeveralLaptops(entries)) || isAccepted(evening, key)) return [];
  const reversals = entries.map((entry) => ({
    key: entry.id,
    words: `Reverse the ${signed(signedAmount(entry))}`,
    note: `Entered at ${laptopNameOfOrigin(evening, entry.origin)}`,
    change: () => reverseEntry(evening, { entry: entry.id }, context),
  }));
  const title = `${tableName(round.table)}, round ${round.number}`;
  const where = isVoid ? 'one laptop, and taken back at another' : 'two laptops';
  const detail = `It was put right for ${evening.guests.get(guest).name} at ${where}.`;
  const choices = [...reversals, acceptChoice([key], 'Leave it so', 'round')];
  return [{ key, title, detail, choices }];
}

export const correctionDecisions: DecisionFinder = (evening, context) => {
  const { id, guests } = evening;
  const { records } = context;
  const corrections = ofKind(records.roundCorrections(id), 'cashier').filter(
    (entry) => !records.get(id, `${entry.id}/reversal`),
  );
  const groups = Map.groupBy(corrections, ({ of, guest }) => `${of} ${guests.idOf(guest)}`);
  return [...groups.values()].flatMap((entries) =>
    putRightTwiceDecision(evening, entries, context),
  );
};
