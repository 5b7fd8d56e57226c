import type { OwnView } from '../../../electron/contract/crowd/phone-views.ts';

/** A new stake replaces the one that is down, so that one's chips count too. */
export const fundsOf = ({ chips, staked }: OwnView): number => chips + staked;
