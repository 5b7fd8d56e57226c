import { figure } from '../../../electron/contract/figures.ts';
import type { RoundLine } from '../../../electron/contract/history/views.ts';
import { tableName } from '../../../electron/contract/laptops/views.ts';
import { useClient } from '../client.ts';

export const roundName = ({ table, number }: Pick<RoundLine, 'table' | 'number'>): string =>
  table === useClient().evening?.tableNumber
    ? `Round ${figure(number)}`
    : `${tableName(table)}, round ${figure(number)}`;
