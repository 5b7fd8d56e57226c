import type { FeltView } from '../../../electron/contract/table/felt-view.ts';

export function seatWords(felt: FeltView | null, guestId: string): string {
  const held = (felt?.boxes ?? [])
    .filter(({ guest }) => guest?.id === guestId)
    .map(({ number }) => number);
  return held.length === 0 ? '' : `${held.length === 1 ? 'Box' : 'Boxes'} ${held.join(', ')}`;
}
