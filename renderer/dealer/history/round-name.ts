import { figure } from '../../../electron/contract/figures.ts';
import type { RoundLine } from '../../../electron/contract/history.ts';
import { usePit } from '../stores/pit.ts';

export const roundName = ({ table, number }: Pick<RoundLine, 'table' | 'number'>): string =>
  table === usePit().session?.tableNumber
    ? `Round ${figure(number)}`
    : `Table ${table}, round ${figure(number)}`;
