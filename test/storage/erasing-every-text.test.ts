// A marker in every text that a person can type, and a search of every byte afterwards.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { commandSchema } from '../../electron/contract/requests.ts';
import { staffOf } from '../../electron/core/laptops/members.ts';
import { packEvening, unpackEvening } from '../../electron/files/evening-archive.ts';
import { openFromFile } from '../../electron/sync/opened-file.ts';
import { withoutNames } from '../../electron/sync/without-names.ts';
import { Casino } from '../support/casino.ts';
import { copyFolder, scratchFolder } from '../support/folder.ts';
import { donate } from '../support/fundraiser.ts';
import { savedBy } from '../support/laptops.ts';
import { phonesAt } from '../support/phone-room.ts';
import { scratchHost } from '../support/scratch-host.ts';
import { tracesOf } from '../support/traces.ts';

const MARKER = 'zqxj';
/** The host finds the evening, and the treasurer its money, by these two. They go when it is deleted. */
const KEPT = 'wvkq';
const WIFI = { network: `${MARKER} hall`, password: `${MARKER}-password` };
const STAFF_KEYS = ['KEYA23456789', 'KEYB23456789'];
/** These strings are chosen from a list, or are ids. */
const NOT_TYPED = /\.(accepted|decision|choice|currency|payment|prize|colour|card|step|code|on)$/;

/** Gives every command that it sent, and the guests' codes and staff's keys. */
async function plant(casino) {
  let count = 0;
  const text = () => `${MARKER} ${String.fromCharCode(97 + (count % 26)).repeat(1 + count++ / 26)}`;
  const sent = [];
  const { apply } = Casino.prototype;
  casino.apply = (command) => (sent.push(command), apply.call(casino, command));
  casino.open({ title: `${KEPT} ball`, guests: [text()], turnHands: 2, cards: 'TS 9H TD 9C' });
  casino.change({ title: `${KEPT} gala` }).send('change-show', { show: { breakMessage: text() } });
  const team = text();
  casino.send('import-guests', {
    guests: [
      { name: text(), team, doorNote: text() },
      { name: 'Ada +1', team },
    ],
  });
  casino.serve('Ada +1', 'name-guest', { name: text() });
  casino.send('add-guest', { name: text() }).send('queue-walk-in', { name: text() });
  casino.send('check-in-walk-in', { guest: crypto.randomUUID(), name: text() });
  const [player, other] = casino.standings
    .toSorted((a, b) => a.number - b.number)
    .map(({ id }) => id);
  casino.send('edit-guest', {
    guest: player,
    changes: { name: text(), team: text(), projectorName: text(), doorNote: text() },
  });
  casino.bet(100).play('deal stand');
  const correction = { guest: player, way: 'give', amount: 5 };
  casino
    .send('adjust', { ...correction, reason: text() })
    .send('reverse', { entry: sent.at(-1).id });
  casino.send('put-right', {
    ...correction,
    reason: text(),
    round: casino.ask('rounds', { limit: 1 }).rows[0].id,
  });

  casino.send('raise-money', { title: `${KEPT} hospice`, currency: 'GBP', rankBy: 'gain' });
  const sponsor = { name: text(), thanked: true };
  casino.send('change-cause', {
    cause: { title: `${KEPT} trust`, givingPage: `example.org/${MARKER}`, sponsor },
  });
  const donation = donate(casino, null, 500, {
    sponsor: text(),
    note: text(),
    named: true,
    way: 'pledge',
  });
  casino.send('describe-donation', { donation, details: { note: text() } });
  casino.send('correct-donor', { donation, guest: null, sponsor: text() });
  casino.send('pay-pledge', { donation, way: 'cash', amount: 100 });

  casino
    .plan({ guests: [text()], raffle: { free: 1 } })
    .send('credit-donor', { prize: 'guests 1', donor: text() });
  for (const what of ['teams', 'awards'])
    casino.plan({ prize: { of: what, place: 1, name: text() } });
  const [{ id: prize }] = casino.send('add-prize', { name: text() }).ask('prizes').raffle;
  casino.send('draw', { prize }).send('edit-prize', { prize, changes: { name: text() } });
  casino.send('mark-absent', { draw: casino.ask('prizes').raffle[0].draws[0].id });
  casino.send('open-podium', { of: 'teams' }).send('reveal-place', { of: 'teams', place: 2 });
  casino.send('rename-team', { team, name: text() });

  const room = await phonesAt(casino);
  await room.join(text(), { connection: 'typed' });
  await room.tap('typed', 'name', { name: text() });
  casino.send('change-phones', { phones: { wifi: WIFI } });
  for (const replace of [false, true]) casino.send('give-code', { guest: other, replace });
  for (const key of STAFF_KEYS)
    casino.writer.applyOwn({ type: 'admit-staff', job: 'desk', volunteer: text(), key });
  const [{ id: ended }, { id: staff }] = staffOf(casino.stored);
  const given = { guest: null, amount: 300, chips: 0, tickets: 0, currency: 'GBP', way: 'cash' };
  casino.writer.apply(casino.command('donate', given), { sender: { role: 'desk', staff } });
  casino.send('end-key', { device: ended });
  const codes = casino.stored.crowd.records.flatMap(({ code }) => code ?? []);
  return { sent, codes: [...codes, ...STAFF_KEYS] };
}

function textFieldsOf(schema, path) {
  if (schema.anyOf) return schema.anyOf.flatMap((each) => textFieldsOf(each, path));
  if (schema.items) return textFieldsOf(schema.items, path);
  if (schema.type === 'string')
    return schema.format || schema.enum || 'const' in schema ? [] : [path];
  return Object.entries(schema.properties ?? {}).flatMap(([key, each]) =>
    textFieldsOf(each, `${path}.${key}`),
  );
}

const markedIn = (value, path) =>
  typeof value === 'string'
    ? [MARKER, KEPT].flatMap((marker) => (value.includes(marker) ? path : []))
    : Object.entries(value ?? {}).flatMap(([key, each]) =>
        markedIn(each, Array.isArray(value) ? path : `${path}.${key}`),
      );

async function closedWithBackups(scene) {
  const [host, stick] = [scratchHost(), scratchFolder()];
  const casino = new Casino({ file: host.file });
  const { codes = [] } = await scene(casino);
  const { id: evening } = casino.evening;
  casino.store.close();
  host.phoneNetwork = () => ({
    listen: () => new Promise(() => {}),
    addCodes() {},
    showRooms() {},
    showOwn() {},
    giveWay() {},
    async stop() {},
  });
  (await host.launch()).chosen = stick;
  for (const type of ['choose-second-folder', 'close-session', 'back-up-now'])
    await host.send(type);
  const traces = (...words) =>
    [host.folder, stick].flatMap((folder) => tracesOf([...words, ...codes], folder));
  return { host, evening, traces };
}

test('every text that a command can carry is given a marker here', async () => {
  const { sent } = await plant(new Casino());
  const all = commandSchema.options.flatMap((option) =>
    textFieldsOf(
      z.toJSONSchema(option, { io: 'input', unrepresentable: 'any' }),
      option.shape.type.value,
    ),
  );
  const marked = sent.flatMap((command) => markedIn(command, command.type));
  expect(all.filter((field) => !NOT_TYPED.test(field) && !marked.includes(field))).toEqual([]);
  expect(all.length).toBeGreaterThan(25);
});

test.each([
  ['erase-names', [MARKER]],
  ['delete-evening', [MARKER, KEPT]],
])('%s leaves no marker, code or key in any byte', async (task, words) => {
  const { host, evening, traces } = await closedWithBackups(plant);
  expect(new Set(traces(...words).map((it) => it.split(': ')[1])).size).toBe(words.length + 5);
  expect(await host.send(task, { evening })).toMatchObject({ ok: true });
  expect([traces(...words), host.logged.filter((line) => line.includes(MARKER))]).toEqual([[], []]);
});

test('an evening with no named guest loses its phones’ names and its Wi-Fi', async () => {
  const { host, evening, traces } = await closedWithBackups(async (casino) => {
    (await phonesAt(casino.open())).join(MARKER);
    return casino.send('change-phones', { phones: { wifi: WIFI } });
  });
  expect(traces(MARKER)).not.toEqual([]);
  await host.send('erase-names', { evening });
  expect(traces(MARKER)).toEqual([]);
});

test('what is erased is still a sound evening, which a second erasure leaves as it is', async () => {
  const casino = new Casino();
  await plant(casino);
  const file = withoutNames(casino.store.file(casino.evening.id));
  const other = new Casino({ seed: 2 });
  openFromFile(other.writer, { file: unpackEvening(packEvening(file, 0)).file });
  expect(other.ask('cashing-up')).toEqual(
    casino.ask('cashing-up').map((box) => ({ ...box, volunteer: null })),
  );
  expect(withoutNames(file)).toEqual(file);
});

test('an evening’s file has nothing of the Wi-Fi, and no staff key', async () => {
  const casino = new Casino();
  await plant(casino);
  const text = gunzipSync(savedBy(casino)).toString();
  expect([
    text.includes(MARKER),
    text.includes(WIFI.password),
    text.includes(WIFI.network),
    STAFF_KEYS.some((key) => text.includes(key)),
  ]).toEqual([true, false, false, false]);
});

test('an erasure by the last release is finished at the next launch, in its backups too', async () => {
  const host = scratchHost();
  copyFolder('test/fixtures/releases/database-7/closed', host.folder);
  const [{ id: evening }] = (await host.launch()).app.dealerView().lobby.past;
  writeFileSync(
    join(host.stop().folder, 'erasures.json'),
    JSON.stringify([{ evening, what: 'names', owed: [] }]),
  );
  const secrets = () => tracesOf(['marquee-4471', 'Xanthe', 'Harrow Travel'], host.folder);
  expect(secrets()).not.toEqual([]);
  await (await host.launch()).minutesPass(0);
  expect(secrets()).toEqual([]);
});
