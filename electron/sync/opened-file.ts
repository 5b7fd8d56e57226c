// Another laptop's file, opened to take its table over or to start a further one: whole, or not at all.
import { Refused } from '../contract/refusal.ts';
import type { Evening } from '../core/evening.ts';
import { numbersOfOthers } from '../core/laptops/members.ts';
import { ofKind, type EveningRecord } from '../core/records/record.ts';
import type { World } from '../core/world.ts';
import { firstGuestAt, tableNumberOf, type EveningFile } from '../evening/evening-file.ts';
import { recordsIn } from '../evening/older/records.ts';
import { NO_RUNNING_ORDER } from '../evening/running-order/running-order.ts';
import type { EveningWriter } from '../evening/writer.ts';
import { NO_CLOSING } from '../features/prizes/prizes.ts';
import { refuseContradictions } from '../features/table/fouls.ts';
import { freshShoe } from '../games/blackjack/shoe.ts';
import { emptyTable } from './empty-evening.ts';
import { requireSoundBooks } from './sound-books.ts';
import { requireSoundRecords } from './sound-records.ts';

function asFurtherTable(file: EveningFile, number: number, world: World): EveningFile {
  if (!(file.own.main ?? tableNumberOf(file) === 1)) {
    throw new Refused(
      'wrong-moment',
      'A further table starts from the main laptop’s file, not from another table’s.',
    );
  }
  if (file.own.final)
    throw new Refused(
      'wrong-moment',
      'That file was saved during the final table, so can only be taken over.',
    );
  const table = world.newId();
  const shoe = freshShoe(file.settings.rules.decks, world.randomBelow);
  return {
    ...file,
    show: { ...file.show, scene: 'table' },
    prizes: { ...file.prizes, ...NO_CLOSING },
    order: NO_RUNNING_ORDER,
    tables: [...file.tables, { id: table, number }],
    own: emptyTable(table, firstGuestAt(number, file.guests.length), shoe),
  };
}

/** With a `table`, the file is run as that further table, on this `device`. */
export interface Opening {
  readonly file: EveningFile;
  readonly table?: number;
  readonly device?: string;
}

/** Stores the file's evening, closed, and gives it. */
function adoptFile(writer: EveningWriter, { file, table, device }: Opening): Evening {
  const { store, context } = writer;
  refuseContradictions(file.settings.rules);
  store.adopt(file, trialsIn(file.records));
  const evening = writer.load(file.id);
  requireSoundBooks(store.books(evening));
  requireSoundRecords(file, recordsIn(file));
  if (!table) return evening;
  if (numbersOfOthers(evening, device).includes(table))
    throw new Refused(
      'wrong-moment',
      `Another laptop has the number ${table}. Choose a different one.`,
    );
  store.adopt(asFurtherTable(file, table, context.world));
  return writer.load(file.id);
}

export function openFromFile(writer: EveningWriter, opening: Opening): void {
  writer.requireNoneOpen();
  writer.openAdopted(() => ({
    evening: adoptFile(writer, opening),
    opening: { ...opening, type: 'open-file' },
  }));
}

/** The ids of the evenings that were cleared to make this one. */
export const trialsIn = (records: readonly EveningRecord[]): string[] =>
  ofKind(records, 'edit').flatMap(({ field, item }) => (field === 'trials' ? item : []));
