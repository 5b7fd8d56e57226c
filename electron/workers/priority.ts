import { constants, getPriority, setPriority } from 'node:os';

/** When the processor is short, the windows come first. A higher number is a lower priority. */
export const giveWayToTheDeal = (): void =>
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
