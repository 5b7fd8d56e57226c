import { laptopName, type LiveView } from '../../contract/laptops/views.ts';
import type { State } from '../state.ts';
import { hubOf, laptopOf, nameOf } from './members.ts';

export function liveView({ evening, table }: State): LiveView | null {
  const job = evening.live && laptopOf(evening, table.id)?.job;
  if (!job) return null;
  const hub = evening.main ? null : nameOf(evening, hubOf(evening).laptop);
  return { name: laptopName({ job, number: table.number }), job, hub };
}

/** A desk or a screen has no table to show, unless the final is played at it. */
export const hasNoTable = (state: State): boolean =>
  (liveView(state)?.job ?? 'table') !== 'table' && state.table.seats.length === 0;
