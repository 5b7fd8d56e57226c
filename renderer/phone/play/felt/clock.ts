import type { ClockView } from '../../../../electron/contract/table-games/views.ts';

/** A phone's time of day may be wrong, so the clock counts down from when its view was heard. */
export const msLeftOn = ({ msLeft, endsAt }: ClockView, msSinceHeard: number): number =>
  endsAt === null ? msLeft : Math.max(0, msLeft - Math.max(0, msSinceHeard));
