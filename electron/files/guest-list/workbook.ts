import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { Refused } from '../../contract/refusal.ts';
import { unpack } from './archive.ts';
import { refuseOtherArchives } from './file-kind.ts';
import { tooMuch, unreadable } from './refusals.ts';
import { LARGEST_SHEET, rowsOf, tidyCell, type Sheet } from './sheet.ts';

const XML_PARTS = /^xl\/.*\.xml(\.rels)?$/;
// Formatting alone leaves these behind, often as far as the sheet's last row.
const EMPTY_CELL = /<c\s[^<>]*\/>/g;
const EMPTY_ROW = /<row\s[^<>]*(?:\/>|><\/row>)/g;
const CELL_OR_ROW = /<(?:[^\s<>:]*:)?(?:c|row)\s[^<]*/g;
const ADDRESS = /[\s:]r\s*=\s*["']([A-Z]*)(\d*)(["']?)/g;
const SHEET_TAG = /<(?:\w+:)?sheet\s[^<]*/g;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The library fills in every cell up to the farthest, so one stray address could use gigabytes. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [tag] of xml.matchAll(CELL_OR_ROW)) {
    for (const [, letters = '', digits, closed] of tag.matchAll(ADDRESS)) {
      if (!digits || !closed) throw unreadable('damaged');
      rows = Math.max(rows, Number(digits));
      columns = Math.max(columns, columnNumber(letters));
    }
  }
  if (rows > LARGEST_SHEET.rows || columns > LARGEST_SHEET.columns) throw tooMuch('distance');
  return rows * columns;
}

/** The library is given only what has been measured here, never the host's own archive. */
function repacked(parts: ReadonlyMap<string, Buffer>): Uint8Array {
  const measured: Record<string, Uint8Array> = {};
  let area = 0;
  for (const [name, content] of parts) {
    if (!XML_PARTS.test(name)) continue;
    const xml = content.toString().replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
    if (xml.includes('sheetData')) area += areaOf(xml);
    if (area > LARGEST_SHEET.cells) throw tooMuch('distance');
    measured[name] = Buffer.from(xml);
  }
  return zipSync(measured, { level: 0 });
}

function textOf(value: unknown): string {
  if (value instanceof Date) return (value.toJSON() ?? '').slice(0, 10);
  // Excel shows fifteen digits, which hides the crumbs that its arithmetic leaves.
  return String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? ''));
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes, XML_PARTS);
    refuseOtherArchives([...parts.keys()]);
    const tags = String(parts.get('xl/workbook.xml')).match(SHEET_TAG) ?? [];
    const sheets = await readXlsxFile(repacked(parts));
    // A sheet that is only a chart has no data.
    return sheets.map(({ sheet, data = [] }, place) => ({
      name: tidyCell(sheet),
      hidden: /\sstate=["'](very)?hidden/i.test(tags[place] ?? ''),
      rows: rowsOf(data.map((cells, above) => ({ number: above + 1, cells: cells.map(textOf) }))),
    }));
  } catch (error) {
    throw error instanceof Refused ? error : unreadable('damaged');
  }
}
