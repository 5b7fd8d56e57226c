import { laptopName, type LiveView } from '../../contract/laptops/views.ts';
import type { Evening } from '../evening.ts';
import { hubOf, laptopOf, nameOf } from './members.ts';

export function liveView(evening: Evening): LiveView | null {
  const job = evening.live && laptopOf(evening, evening.ownLaptop.id)?.job;
  if (!job) return null;
  const hub = evening.main ? null : nameOf(evening, hubOf(evening).laptop);
  return { name: laptopName({ job, number: evening.ownLaptop.number }), job, hub };
}

/** A desk or a screen has no table to show, unless the final is played at it. */
export const hasNoTable = (evening: Evening): boolean =>
  (liveView(evening)?.job ?? 'table') !== 'table' && evening.table.seats.length === 0;
