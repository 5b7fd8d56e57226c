import { parse } from 'csv/sync';
import readWorkbook from 'read-excel-file/node';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/folder.ts';
import { raising } from '../support/fundraiser.ts';
import { hired } from '../support/staff-room.ts';
import { VirtualRoom } from '../support/virtual-room.ts';

async function fundraiser() {
  const room = new VirtualRoom(scratchFolder());
  onTestFinished(() => room.close());
  return room.laptop((casino) => raising(casino.open({ guests: ['Ada'] })));
}

test('the tables’ sheet is refused, before any dialog, unless its code leads somewhere', async () => {
  const hub = await fundraiser();
  const sheet = { evening: hub.state.id, what: 'table-sheet' };
  const refusal = async () => (await hub.refusal('export', sheet)).message;
  expect(await refusal()).toContain('Switch guests’ phones on');
  const wifi = { network: 'Hall', password: 'seven' };
  await hub.does('change-phones', { phones: { mode: 'chips', wifi } });
  expect(await refusal()).toContain('no address');
  expect(hub.suggested).toBeUndefined();

  await import('../../electron/app/phones/phones.ts');
  await expect.poll(() => hub.app.phones).not.toBeNull();
  await hub.room.pass();
  expect(JSON.parse((await hub.saved('export', sheet)).bytes)).toMatchObject({
    wifi,
    address: `http://${hub.address}:7800/`,
    isForChips: true,
    cause: { title: 'St Anne’s Hospice' },
  });
  await hub.does('close-session');
  expect(await refusal()).toContain('closed');
});

test('with guests’ phones off, cards can be scanned only if a volunteer is at work', async () => {
  const hub = await fundraiser();
  const cards = async () => JSON.parse((await hub.saved('export', { what: 'cards' })).bytes);
  await hired(hub, 'screen');
  expect(await cards()).toMatchObject({ address: null, guests: [{ code: null }] });

  const door = await hired(hub, 'door');
  await hub.room.pass();
  const { address, isForPhones, guests } = await cards();
  expect([address, isForPhones]).toEqual([`http://${hub.address}:7800/`, false]);
  expect((await door.does('staff-guest', { code: guests[0].code })).guest.name).toBe('Ada');
  await hub.room.pass();
  expect([door.view.canScan, hub.evening.hasCrowd]).toEqual([true, false]);
});

test('the treasurer has each volunteer’s name as text, and none for a laptop', async () => {
  const hub = await fundraiser();
  const gift = { guest: null, amount: 500, chips: 0, tickets: 0, currency: 'GBP', way: 'cash' };
  await hub.does('donate', gift);
  await (await hired(hub, 'desk', '=1+1')).does('donate', gift);
  const ends = (rows) => rows.map((row) => row.at(-1));

  const list = parse((await hub.saved('export-donations', { separator: ',' })).bytes, {
    bom: true,
  });
  expect(ends(list)).toEqual(['Volunteer', '', "'=1+1"]);
  const sheets = await readWorkbook((await hub.saved('export', { what: 'workbook' })).bytes);
  for (const name of ['Donations', 'Cashing up'])
    expect(ends(sheets.find(({ sheet }) => sheet === name).data)).toEqual([
      'Volunteer',
      null,
      '=1+1',
    ]);
});
