import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { expect } from 'vitest';
import { readGuestList } from '../../electron/files/guest-list/read-guest-list.ts';

export const read = (file, choices?) =>
  readGuestList(typeof file === 'string' ? Buffer.from(file) : file, choices);

/** Each guest as "Ada Okafor", or "Ada Okafor @ Sales"; or else the question that comes first. */
export async function guestsOf(file, choices?) {
  const { guests, question } = await read(file, choices);
  return question?.words ?? guests.map(({ name, team }) => (team ? `${name} @ ${team}` : name));
}

/** Presses a button of each question in turn, and gives the guests once nothing is left to ask. */
export async function replying(file, presses, said = {}) {
  for (const press of presses) {
    const { question } = await read(file, said);
    expect(
      question?.options.map(({ words }) => words),
      question?.words,
    ).toContain(press);
    const { choices } = question.options.find(({ words }) => words === press);
    const [roles, fixes] = ['roles', 'fixes'].map((it) => ({ ...said[it], ...choices[it] }));
    said = { ...said, ...choices, roles, fixes };
  }
  return guestsOf(file, said);
}

const mergesIn = (rows) =>
  rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const { rowSpan = 1, columnSpan = 1 } = cell ?? {};
      if (rowSpan === 1 && columnSpan === 1) return [];
      return {
        startRow: row,
        startCol: column,
        endRow: row + rowSpan - 1,
        endCol: column + columnSpan - 1,
      };
    }),
  );

/** Takes each sheet's rows, by its name. A merged cell is `{ value, rowSpan, columnSpan }`. */
export async function workbook(rowsBySheet) {
  const sheets = Object.entries(rowsBySheet).map(([name, rows]) => ({
    name,
    rows: rows.map((cells) => cells.map((cell) => cell?.value ?? cell)),
    merges: mergesIn(rows),
  }));
  return Buffer.from(await writeXlsx({ sheets }));
}

export function withPartChanged(bytes, name, change) {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [name]: strToU8(change(strFromU8(parts[name]))) });
}
