// Another laptop's file, opened to take its table over or to start a further one: whole, or not at all.
import { MOST_GUESTS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import { freshShoe, type Shoe } from '../../games/blackjack/shoe.ts';
import type { Change, Handler } from '../change.ts';
import { movement } from '../chips/ledger.ts';
import { edit } from '../edits/edits.ts';
import type { Evening } from '../evening.ts';
import { withShoeRetired } from '../lifecycle.ts';
import { numbersOfOthers, trialsIn } from '../live/members.ts';
import { reopeningEdits } from '../live/signing-off.ts';
import { refuseContradictions } from '../objections.ts';
import { followClock } from '../prizes/closing.ts';
import { NO_CLOSING } from '../prizes/prizes.ts';
import { NO_ORDER } from '../running-order/order.ts';
import type { Store } from '../store.ts';
import type { World } from '../world.ts';
import { tableNumberOf, type EveningFile } from './evening-file.ts';
import { recordsIn } from './older/records.ts';
import { requireSoundRecords } from './sound-records.ts';
import { requireSoundBooks } from './soundness.ts';

/** Table 2's guests are 2,001 and on, unless the numbers of those who are listed come near that. */
export const firstGuestAt = (table: number, listed: number): number =>
  table === 1 ? 1 : table * (listed < 1000 ? 1000 : MOST_GUESTS) + 1;

export const emptyTable = (table: string, firstGuest: number, shoe: Shoe): EveningFile['own'] => ({
  ...{ table, main: null, firstGuest, shoe, turn: 0, roundsDealt: 0 },
  ...{ seats: [], queue: [], final: null, onTheFelt: null },
});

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
    order: NO_ORDER,
    tables: [...file.tables, { id: table, number }],
    own: emptyTable(table, firstGuestAt(number, file.guests.length), shoe),
  };
}

/** With a `table`, it is run as that further table, on this `device`. */
export interface Opening {
  readonly file: EveningFile;
  readonly table?: number;
  readonly device?: string;
}

/** Stores the file's evening, closed, and gives it. The caller holds the transaction. */
export function adoptFile(
  store: Store,
  world: World,
  { file, table, device }: Opening,
  load: (eveningId: string) => Evening,
): Evening {
  refuseContradictions(file.settings.rules);
  store.adopt(file, trialsIn(file.records));
  const evening = load(file.id);
  requireSoundBooks(store.books(evening));
  requireSoundRecords(file, recordsIn(file));
  if (!table) return evening;
  if (numbersOfOthers(evening, device).includes(table))
    throw new Refused(
      'wrong-moment',
      `Another laptop has the number ${table}. Choose a different one.`,
    );
  store.adopt(asFurtherTable(file, table, world));
  return load(file.id);
}

export const openFile: Handler<Opening, Change> = (evening, command, context) => {
  const { device = null } = command;
  if (!command.table) {
    // Whoever has the file has the shoe.
    const table = withShoeRetired(evening.table);
    return {
      note: { kind: 'take-over' },
      open: true,
      table,
      facts: reopeningEdits(evening),
      ...followClock(evening, {}, context),
    };
  }
  return {
    note: { kind: 'open-table', table: command.table },
    open: true,
    facts: [
      edit(
        'laptop',
        { device, number: command.table, job: null, left: null },
        evening.ownLaptop.id,
      ),
    ],
    // Stakes that lay on the main table's felt are the guests' to play with here.
    movements: evening.guests
      .all()
      .flatMap(({ id, balances }) => movement('stake-back', id, balances.felt)),
  };
};
