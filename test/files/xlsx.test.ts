import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { requireRoomForRows, sheetOf, workbookOf } from '../../electron/files/xlsx.ts';

const workbookWith = (cells) =>
  workbookOf([sheetOf('Guests', { headings: ['Name'], rows: cells.map((cell) => [cell]) })]);
const partOf = (bytes, name) => strFromU8(unzipSync(bytes)[`xl/${name}.xml`]);

async function readBack(cells) {
  const [{ data }] = await readWorkbook(Buffer.from(await workbookWith(cells)), { trim: false });
  return data.slice(1).flat();
}

test('text that looks like a formula, a number or an error stays text', async () => {
  const texts = [
    '=1+1',
    '007',
    '#N/A',
    '#DIV/0!',
    '#1 <fans> & co',
    ' Ada ',
    'two\nlines',
    '王芳 😀',
  ];
  expect(await readBack(texts)).toEqual(texts);
  expect(partOf(await workbookWith(texts), 'worksheets/sheet1')).not.toMatch(/t="e"|<f[ >]/);
});

test('characters that a workbook cannot hold are left out', async () => {
  expect(await readBack(['A\u0001d\u007fa\uffff\ud800', 'B\r\nen'])).toEqual(['Ada', 'B\nen']);
});

test('text that looks like one of Excel’s escapes is itself escaped', async () => {
  expect(partOf(await workbookWith(['_x0041_']), 'sharedStrings')).toContain('>_x005F_x0041_<');
});

test('times and money are numbers with formats, under a bold, frozen heading', async () => {
  const cells = [
    new Date('2027-01-02T18:00Z'),
    { money: 20.05, digits: 2 },
    { money: 5, digits: 3 },
    7,
  ];
  expect(await readBack(cells)).toEqual([cells[0], 20.05, 5, 7]);
  const bytes = await workbookWith(cells);
  for (const style of ['yyyy-mm-dd hh:mm:ss', '#,##0.000', '<b/>', 'FFFBF6E9', 'FF0B4A36'])
    expect(partOf(bytes, 'styles')).toContain(style);
  expect(partOf(bytes, 'worksheets/sheet1')).toMatch(/ySplit="1"[^>]*"frozen".*width="21"/);
});

test('a workbook that the app could not hold is refused before it is made', () => {
  expect(() => requireRoomForRows(750_000)).not.toThrow();
  expect(() => requireRoomForRows(750_001)).toThrow('Export the totals and the report instead');
});
