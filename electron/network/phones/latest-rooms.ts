import type { RoomView } from '../../contract/crowd/phone-views.ts';
import { roomChanges, type RoomChanges } from '../../contract/crowd/room-changes.ts';

interface Latest {
  readonly view: RoomView;
  readonly at: number;
  /** By the view that a phone was last sent, since most phones were sent the same one. */
  readonly changesSince: Map<RoomView | null, RoomChanges>;
}

/** Each table's latest view, and what a phone lacks of it. */
export class LatestRooms {
  readonly #byTable = new Map<number, Latest>();
  /** The tables that phones can follow now, the one to show by default first. */
  #tables: readonly number[] = [];

  update(changed: readonly (readonly [number, RoomView])[]): void {
    const [number, { tables = [] } = {}] = changed[0] ?? [];
    // A closed evening has a view, but no tables.
    if (number !== undefined) this.#tables = tables.length > 0 ? tables : [number];
    for (const [table, view] of changed)
      this.#byTable.set(table, { view, at: performance.now(), changesSince: new Map() });
  }

  clear(): void {
    this.#byTable.clear();
  }

  /** Gives `null` if the view that the phone was last `sent` is the latest for the table that it wants. */
  newsFor(
    wantedTable: number,
    sent: RoomView | null,
  ): { view: RoomView; changes: RoomChanges } | null {
    const table = this.#tables.includes(wantedTable)
      ? wantedTable
      : (this.#tables[0] ?? wantedTable);
    const latest = this.#byTable.get(table);
    if (!latest || latest.view === sent) return null;
    const { view, at, changesSince } = latest;
    const changes = changesSince.get(sent) ?? roomChanges(sent, view);
    changesSince.set(sent, changes);
    return { view, changes: withTimeTakenOff(changes, performance.now() - at) };
  }
}

/** A phone runs the clock from when it hears of the game, so the time that has passed until then is taken off. */
function withTimeTakenOff(changes: RoomChanges, ms: number): RoomChanges {
  const { game } = changes;
  if (!game?.clock || game.clock.endsAt === null) return changes;
  const msLeft = Math.max(0, Math.round(game.clock.msLeft - ms));
  return { ...changes, game: { ...game, clock: { ...game.clock, msLeft } } };
}
