import { Refused } from '../../contract/refusal.ts';
import { reversalOf } from '../../core/ledger.ts';
import { withoutNextCard } from '../../games/blackjack/shoe.ts';
import { payments, refunds, replayRound } from './dealt-round.ts';
import type { Play, TableDecider } from './play.ts';
import { withRoundVoided } from './table.ts';
import { withUndoStep } from './undo.ts';

export const mayBurn = ({ settings, table }: Play): boolean =>
  table.shoe.putBack > 0 && !(table.round?.real ?? settings.realCards);

export const burn: TableDecider<'burn'> = (play) => {
  if (!mayBurn(play)) {
    throw new Refused('wrong-moment', 'Only a card that an undo has put back can be burnt.');
  }
  const { table } = play;
  return {
    summary: { kind: 'burn' },
    duringRound: table.round?.id,
    table: { ...table, shoe: withoutNextCard(table.shoe) },
    events: ['burnt'],
  };
};

export const voidRound: TableDecider<'void-round'> = ({ table }) => {
  const { round } = table;
  if (!round) throw new Refused('wrong-moment', 'There is no round on the table to void.');
  const summary = { kind: 'void-round', round: round.number } as const;
  return withUndoStep(table, summary, {
    summary,
    // Real cards may be keyed in again just as they lie.
    table: { ...withRoundVoided(table), redeal: round.real && round.inputs.length > 0 },
    round: { ...round, results: null, status: 'void' },
    movements: [...reversalOf(payments(round.results ?? [])), ...refunds(replayRound(round))],
    events: ['voided'],
  });
};
