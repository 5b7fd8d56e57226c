import { laptopName, type LiveView } from '../../contract/laptops/views.ts';
import type { Evening } from '../../core/evening.ts';
import { hubOf, laptopNameOf, laptopOf } from '../../core/laptops/members.ts';
import { seatsAt } from '../table/index.ts';

export function liveView(evening: Evening): LiveView | null {
  const job = evening.live && laptopOf(evening, evening.ownLaptop.id)?.job;
  if (!job) return null;
  const hub = evening.main ? null : laptopNameOf(evening, hubOf(evening).laptop);
  return { name: laptopName({ job, number: evening.ownLaptop.number }), job, hub };
}

/** A desk or a screen has no table to show, unless the final, a room round or roulette is played at it. */
export const hasNoTable = (evening: Evening): boolean =>
  (liveView(evening)?.job ?? 'table') !== 'table' &&
  seatsAt(evening.table).length === 0 &&
  (evening.table?.crowd.game ?? 'boxes') === 'boxes';
