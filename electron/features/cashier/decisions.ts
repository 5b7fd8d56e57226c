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
import type { CashierEntry } from './tally.ts';

/** For one guest's corrections of one round. */
function putRightTwice(
  evening: Evening,
  entries: readonly CashierEntry[],
  context: Context,
): OpenDecision[] {
  const [{ guest, of = '' }] = entries as [CashierEntry];
  const round = context.history.round(evening.id, of);
  const [key, isVoid] = [decisionKeyOf(entries), round?.status !== 'settled'];
  if (!round || !(isVoid || areOfSeveralLaptops(entries)) || isAccepted(evening, key)) return [];
  const reversing = entries.map(({ id, way, amount, origin }) => ({
    key: id,
    words: `Reverse the ${signed(way === 'give' ? amount : -amount)}`,
    note: `Entered at ${laptopNameOfOrigin(evening, origin)}`,
    change: () => reverseEntry(evening, { entry: id }, context),
  }));
  return [
    {
      key,
      title: `${tableName(round.table)}, round ${round.number}`,
      detail: `It was put right for ${evening.guests.get(guest).name} at ${isVoid ? 'one laptop, and taken back at another' : 'two laptops'}.`,
      choices: [...reversing, acceptChoice([key], 'Leave it so', 'round')],
    },
  ];
}

export const correctionDecisions: DecisionFinder = (evening, context) => {
  const { id, guests } = evening;
  const { records } = context;
  const corrections = ofKind(records.roundCorrections(id), 'cashier').filter(
    (each) => !records.get(id, `${each.id}/reversal`),
  );
  const byRoundAndGuest = Map.groupBy(
    corrections,
    ({ of, guest }) => `${of} ${guests.idOf(guest)}`,
  );
  return [...byRoundAndGuest.values()].flatMap((entries) =>
    putRightTwice(evening, entries, context),
  );
};
