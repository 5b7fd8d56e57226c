// What the release with database 7 stored, held to that release's own exports.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { tieBreakWords } from '../../renderer/ui/prize-words.ts';
import { copyFolder, scratchFolder } from '../support/folder.ts';
import { laptop, level } from '../support/live-apps.ts';
import { noPhones } from '../support/network.ts';
import { releasedDonations } from '../support/released-columns.ts';
import { scratchHost } from '../support/scratch-host.ts';

const RELEASE = 'test/fixtures/releases/database-7';

async function exported(host, type, fields) {
  host.chosen = join(scratchFolder(), 'export');
  const evening = host.evening?.id ?? host.app.dealerView().lobby.past[0].id;
  expect(await host.send(type, { evening, ...fields })).toMatchObject({ ok: true });
  return readFileSync(host.chosen);
}

const released = (name) => readFileSync(join(RELEASE, name));

async function expectExports(host, name) {
  expect(String(await exported(host, 'export-totals'))).toBe(String(released(`${name}.csv`)));
  expect(releasedDonations(await exported(host, 'export-donations'))).toEqual(
    releasedDonations(released(`${name}-donations.csv`)),
  );
  const [now, then] = await Promise.all(
    [await exported(host, 'export', { what: 'workbook' }), released(`${name}.xlsx`)].map((bytes) =>
      readWorkbook(bytes),
    ),
  );
  // Times follow the time zone, and a place in the final now says what decided it.
  const cells = (rows, width) =>
    rows.map((row) =>
      row
        .slice(0, width)
        .map((it) =>
          it instanceof Date ? null : (it?.replace?.(/(in the final), .*/, '$1') ?? it),
        ),
    );
  expect(now.map(({ sheet }) => sheet)).toEqual(then.map(({ sheet }) => sheet));
  for (const [at, { sheet, data }] of then.entries())
    expect(cells(now[at].data, data[0].length), sheet).toEqual(cells(data, data[0].length));
}

async function launchedOn(folder, host = scratchHost()) {
  if (folder) copyFolder(join(RELEASE, folder), host.folder);
  return Object.assign(host, { phoneNetwork: noPhones }).launch();
}

describe('a closed fundraiser', () => {
  test('gives the same exports, and the client a report that explains the final', async () => {
    const host = await launchedOn('closed');
    await expectExports(host, 'closed');
    const { final, thanked } = JSON.parse(await exported(host, 'export', { what: 'report' }));
    expect(final.map(({ chips, decidedBy }) => `${chips} ${tieBreakWords(decidedBy)}`)).toEqual([
      '950 stayed in longer',
      '900 stayed in longer',
      '950 went out sooner',
    ]);
    // Benedict's tick was taken off one of his two donations.
    expect(thanked).toEqual(['Ada Okafor', 'Cyrus Lindqvist', 'Farida Whitlock']);
  });

  test('has its pledge paid without being reopened', async () => {
    const host = await launchedOn('closed');
    const [{ id: evening }] = host.app.dealerView().lobby.past;
    const [{ id: donation }] = (await host.ask('donations', { evening, owed: true, limit: 9 }))
      .rows;
    await host.send('pay-pledge', { evening, donation, way: 'cash' });
    const { boxes } = JSON.parse(await exported(host, 'export', { what: 'treasurer' })).money;
    expect(boxes.map(({ laptop, cash, counted }) => [laptop, cash, counted])).toEqual([
      [1, 4500, 4500],
      [2, 1000, 950],
      [null, 5000, null],
    ]);
  });
});

test.each(['live-hub', 'live-table'])(
  'the file of %s opens, with the same exports',
  async (name) => {
    const host = await launchedOn(null);
    await host.send('open-evening', { bytes: new Uint8Array(released(`${name}.sevenboxes`)) });
    await expectExports(host, name);
    expect((await host.ask('check-books')).differences).toEqual([]);
  },
);

test('two live laptops in mid-round find each other again, and play on', async () => {
  const [hub, table] = [await laptop(), await laptop()];
  for (const [host, name] of [
    [hub, 'live-hub'],
    [table, 'live-table'],
  ]) {
    await host.app.close();
    await expectExports(await launchedOn(name, host), name);
  }
  await table.does('look-for-hub', { address: hub.address });
  for (const host of [hub, table])
    while (host.evening.felt.phase === 'playing') await host.does('stand');
  await level(hub, table);
  for (const host of [hub, table]) {
    expect(String(await exported(host, 'export-totals'))).toBe(
      String(released('live-played-on.csv')),
    );
    expect((await host.ask('check-books')).differences).toEqual([]);
  }
  expect(hub.app.writer.evening.crowd.wifi.password).toBe('marquee-4471');
});
