import type { Total } from '../contract/exports/papers.ts';
import { tableOf, type Columns, type Table } from './table.ts';

/** Scripts read these: a column may be added at the end, but never renamed, moved or dropped. */
const ALWAYS: Columns<Total> = {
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

const AFTER_A_FINAL: Columns<Total> = {
  'Final table place': (row) => row.final?.place ?? null,
  'Final table chips': (row) => row.final?.chips ?? null,
};

const ATTENDANCE: Columns<Total> = {
  Attendance: (row) => (row.presence === 'expected' ? 'Did not come' : 'Came'),
};

const AFTER_ROULETTE: Columns<Total> = { 'Roulette net': (row) => row.rouletteNet };

export const totalsTable = (totals: readonly Total[]): Table =>
  tableOf(
    {
      ...ALWAYS,
      ...(totals.some(({ final }) => final) && AFTER_A_FINAL),
      ...ATTENDANCE,
      ...(totals.some(({ wasRoulettePlayed }) => wasRoulettePlayed) && AFTER_ROULETTE),
    },
    totals,
  );
