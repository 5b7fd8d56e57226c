import Papa from 'papaparse';
import type { Standing } from '../contract/standings.ts';

// Scripts read these: a column may be added at the end, but never renamed, moved or dropped.
const COLUMNS: Record<string, (standing: Standing) => string | number> = {
  Rank: (row) => row.rank,
  'Guest number': (row) => row.number,
  Name: (row) => asText(row.name),
  'Starting chips': (row) => row.startingChips,
  'Top-ups': (row) => row.topUps,
  'Blackjack net': (row) => row.blackjackNet,
  'Final chips': (row) => row.finalChips,
  'Net gain': (row) => row.netGain,
  'Hands played': (row) => row.handsPlayed ?? '',
  Adjustments: (row) => row.adjustments,
};

// Where Excel's separator is a semicolon, a cell can begin after one, quotes or no quotes.
const START_OF_FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;
const NUMBER_DATE_OR_TRUTH = /^(?:(?=.*\d)[\d\s.,:/%()£$€e+-]+|true|false)$/i;

/** An apostrophe in front stops a spreadsheet from running a name, or turning "007" into 7. */
function asText(name: string): string {
  return NUMBER_DATE_OR_TRUTH.test(name) ? `'${name}` : name.replace(START_OF_FORMULA, "$1'");
}

/** Excel takes a file for UTF-8 only if it starts with a byte order mark. */
export function totalsCsv(standings: readonly Standing[]): string {
  const rows = standings.map((row) => Object.values(COLUMNS).map((cell) => cell(row)));
  return `\uFEFF${Papa.unparse([Object.keys(COLUMNS), ...rows])}\r\n`;
}

/** Safe on every system, whatever the evening is called. */
export function totalsFileName(title: string): string {
  const safe = title.replace(/[\\/:*?"<>|.\s]+/g, ' ').trim();
  return `${[...safe].slice(0, 50).join('')} chip totals.csv`.trim();
}
