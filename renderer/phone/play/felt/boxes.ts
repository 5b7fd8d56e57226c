import type {
  ChipsGame,
  OwnView,
  PhoneTable,
} from '../../../../electron/contract/crowd/phone-views.ts';
import { m } from '../../../ui/messages.ts';

export const nameAt = (table: PhoneTable, box: number): string =>
  table.boxes.find(({ number }) => number === box)?.name ?? m.phone_play_box({ number: box });

/** A guest may hold several boxes. The first of these is the one that the page calls theirs. */
export const ownBoxes = (table: PhoneTable, own: OwnView): number[] =>
  own.seats.filter((seat) => seat.table === table.number).map(({ box }) => box);

export const backedBox = (table: PhoneTable, own: OwnView): number | null =>
  own.backingNow.find((backing) => backing.table === table.number)?.box ?? null;

/** A table keeps a round's number for as long as its results are on show. */
export function comingRound(table: PhoneTable, game: ChipsGame | null = null): number {
  const { phase, number } = game?.roomRound ?? { phase: table.phase, number: table.round };
  return phase === 'betting' ? number : number + 1;
}
