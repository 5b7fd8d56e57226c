import type { CardsView } from '../../../../electron/contract/table/felt-view.ts';

/** A message that names a total has one wording for a hard hand and another for a soft one. */
export interface CalledTotal {
  readonly total: number;
  readonly hand: 'hard' | 'soft';
}

export const calledTotal = (total: number, isSoft: boolean): CalledTotal => ({
  total,
  hand: isSoft ? 'soft' : 'hard',
});

export const handTotal = ({ total, lowTotal }: CardsView): string =>
  lowTotal === null ? String(total) : `${lowTotal} / ${total}`;
