import type { RoomView } from '../../contract/crowd/phone-views.ts';

/** Each table's latest view, for the phones that come to it later. */
export class LatestRooms {
  readonly #byTable = new Map<number, { readonly view: RoomView; readonly at: number }>();
  /** The tables that phones can follow now, the one to show by default first. */
  #tables: readonly number[] = [];

  update(changed: readonly (readonly [number, RoomView])[]): void {
    const [number, { tables = [] } = {}] = changed[0] ?? [];
    // A closed evening has a view, but no tables.
    if (number !== undefined) this.#tables = tables.length > 0 ? tables : [number];
    for (const [table, view] of changed) this.#byTable.set(table, { view, at: performance.now() });
  }

  clear(): void {
    this.#byTable.clear();
  }

  tableFor(wanted: number): number {
    return this.#tables.includes(wanted) ? wanted : (this.#tables[0] ?? wanted);
  }

  /** A phone runs the clock from when it hears the view, so the time that has passed since is taken off. */
  viewOf(table: number): RoomView | undefined {
    const { view, at = 0 } = this.#byTable.get(table) ?? {};
    if (!view?.game?.clock || view.game.clock.endsAt === null) return view;
    const msLeft = Math.max(0, Math.round(view.game.clock.msLeft - (performance.now() - at)));
    return { ...view, game: { ...view.game, clock: { ...view.game.clock, msLeft } } };
  }
}
