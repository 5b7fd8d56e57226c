import type { FeltView } from '../../../electron/contract/table/felt-view.ts';

/** "Box 3", "Boxes 3, 4", or nothing for a guest who is away from the table. */
export function whereabouts(felt: FeltView | null, guestId: string): string {
  const held = (felt?.boxes ?? [])
    .filter(({ guest }) => guest?.id === guestId)
    .map(({ number }) => number);
  return held.length === 0 ? '' : `${held.length === 1 ? 'Box' : 'Boxes'} ${held.join(', ')}`;
}
