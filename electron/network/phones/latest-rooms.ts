import type { RoomView } from '../../contract/crowd/phone-views.ts';

/** Each table's latest view, for the phones that come to it later. */
export class LatestRooms {
  readonly #byTable = new Map<number, { readonly view: RoomView; readonly at: number }>();

  update(changed: readonly (readonly [number, RoomView])[]): void {
    const tables = changed[0]?.[1].tables;
    for (const table of this.#byTable.keys())
      if (tables && !tables.includes(table)) this.#byTable.delete(table);
    for (const [table, view] of changed) this.#byTable.set(table, { view, at: performance.now() });
  }

  areOf(evening: string): boolean {
    return [...this.#byTable.values()].some(({ view }) => view.evening === evening);
  }

  tableFor(wanted: number): number {
    return this.#byTable.has(wanted) ? wanted : Math.min(...this.#byTable.keys());
  }

  /** A phone runs the clock from when it hears the view, so the time that has passed since is taken off. */
  viewOf(table: number): RoomView | undefined {
    const { view, at = 0 } = this.#byTable.get(table) ?? {};
    if (!view?.game?.clock || view.game.clock.endsAt === null) return view;
    const msLeft = Math.max(0, Math.round(view.game.clock.msLeft - (performance.now() - at)));
    return { ...view, game: { ...view.game, clock: { ...view.game.clock, msLeft } } };
  }
}
