import { counted } from '../../contract/figures.ts';
import type { Warning } from '../../core/feature.ts';
import { check } from '../../core/warnings.ts';
import { roundInPlay, seatsAt } from './table.ts';

export const roundFinished: Warning = ({ table }) => [
  {
    ...check(
      'No round is in play',
      roundInPlay(table) !== null && 'A round is still in play',
      'table',
    ),
    bars: true,
  },
];

export const playBegun: Warning = ({ id, table }, { history }) => {
  const seats = seatsAt(table);
  const rounds = history.tables(id).reduce((sum, each) => sum + each.rounds, 0);
  return [
    check(
      `${counted(seats.length, 'box', 'boxes')} taken`,
      seats.length === 0 && 'Nobody is seated',
      'table',
    ),
    check(`${counted(rounds, 'round')} played`, rounds === 0 && 'No round played yet', 'table'),
  ];
};
