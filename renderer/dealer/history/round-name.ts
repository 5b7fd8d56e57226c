import { figure, sentenceCase } from '../../../electron/contract/figures.ts';
import type { RoundLine } from '../../../electron/contract/history/views.ts';
import { tableName } from '../../../electron/contract/laptops/views.ts';
import { useClient } from '../client.ts';

export function roundName({
  table,
  number,
  isRoomRound,
  isSpin,
}: Pick<RoundLine, 'table' | 'number' | 'isRoomRound' | 'isSpin'>): string {
  const round = `${isSpin ? 'spin' : isRoomRound ? 'room round' : 'round'} ${figure(number)}`;
  return table === useClient().evening?.tableNumber
    ? sentenceCase(round)
    : `${tableName(table)}, ${round}`;
}
