import { laptopName, type LiveView } from '../../contract/views/laptops.ts';
import type { State } from '../state.ts';
import { hubOf, nameOf } from './live.ts';

export function liveView({ evening: { live, main }, table }: State): LiveView | null {
  const member = live?.values.member?.[table.id]?.is;
  if (!live || !member) return null;
  const hub = main ? null : nameOf(live, hubOf(live).laptop);
  return { name: laptopName(member), job: member.job, hub };
}

/** A desk or a screen has no table to show, unless the final is played at it. */
export const hasNoTable = (state: State): boolean =>
  (liveView(state)?.job ?? 'table') !== 'table' && state.table.seats.length === 0;
