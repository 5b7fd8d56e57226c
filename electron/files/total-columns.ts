import type { Total } from '../contract/papers.ts';

export type Cell = string | number | null;

/** Scripts read these: a column may be added at the end, but never renamed, moved or dropped. */
export const TOTAL_COLUMNS: Record<string, (total: Total) => Cell> = {
  Rank: (row) => row.rank,
  'Guest number': (row) => row.number,
  Name: (row) => row.name,
  'Starting chips': (row) => row.startingChips,
  'Top-ups': (row) => row.topUps,
  'Blackjack net': (row) => row.blackjackNet,
  'Final chips': (row) => row.finalChips,
  'Net gain': (row) => row.netGain,
  'Hands played': (row) => row.handsPlayed,
  Team: (row) => row.team,
  'Chips in': (row) => row.chipsIn,
  'Chips out': (row) => row.chipsOut,
  Adjustments: (row) => row.adjustments,
  Tickets: (row) => row.tickets,
  Prize: (row) => row.prizes.join(' / ') || null,
};
