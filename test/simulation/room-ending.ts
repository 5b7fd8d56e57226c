// How a simulated evening on whole apps ends: the host closes it, and reads the exports.
import assert from 'node:assert/strict';
import readWorkbook from 'read-excel-file/node';
import { tracesOf } from '../support/traces.ts';
import { rowsOf } from './acknowledged.ts';
import { PIN, STAFF } from './room-staff.ts';

/** Whichever laptop the host finds to be the hub, or makes it, with the evening open. */
export async function findHub(evening) {
  await evening.room.pass(15_000);
  const mains = evening.on.filter(({ state }) => state?.main);
  const hub = mains.find(({ state }) => state.live ?? state.open) ?? mains[0];
  const laptop =
    hub ?? evening.on.find((it) => it.evening) ?? evening.on.find(({ state }) => state);
  if (!laptop) return null;
  if (!laptop.evening)
    await evening.tries(laptop, 'reopen-session', {
      evening: laptop.state.id,
      takeOver: !hub,
    });
  else if (!hub) await evening.tries(laptop, 'take-over');
  await evening.room.pass(15_000);
  return laptop.evening?.isMain ? laptop : null;
}

export async function finishPlay(evening, hub) {
  for (const laptop of evening.on)
    for (
      let presses = 0;
      presses < 9 && ['playing', 'insurance'].includes(laptop.evening?.felt?.phase);
      presses++
    )
      await STAFF.finishing(evening, laptop);
  await evening.room.pass();
  while (hub.evening.felt.final)
    if (!(await STAFF.finishing(evening, hub))) assert.ok(await evening.tries(hub, 'drop-final'));
  await evening.room.pass();
  evening.acknowledged.noteAsked(await hub.ask('decisions'));
  for (const { key, choices } of await hub.ask('decisions'))
    if (choices[0].words === 'Take them')
      await evening.tries(hub, 'choose', { decision: key, choice: choices[0].key });
  evening.acknowledged.noteAsked(await hub.ask('decisions'));
  assert.deepEqual((await hub.ask('check-books')).differences, []);
}

/** Of the laptops that shared the evening with this hub, one has the names only while the hub says so. */
async function checkErasure({ room }, hub, sharing) {
  await room.pass(20_000);
  const owed = hub.view.erasuresOwed.map(({ name }) => name);
  for (const { names, folder, place } of sharing)
    if (!owed.some((name) => names?.has(name)))
      assert.deepEqual(tracesOf(['Quill'], folder), [], `laptop ${place} has the names`);
}

/** The network mends, but on every other evening one laptop stays dead. */
export async function endEvening(evening) {
  const { room, seed } = evening;
  const dead = seed % 2 === 1 && evening.pick(room.laptops);
  for (const laptop of room.laptops)
    await (laptop === dead ? laptop.die() : laptop.isOn || laptop.launch());
  Object.assign(room.network, { islands: [], isFaulty: false });
  const hub = await findHub(evening);
  if (!hub) return;
  await finishPlay(evening, hub);
  const { id, live } = hub.state;
  const sharing = evening.on.filter(
    ({ state }) => live && state?.id === id && state.live?.key === live.key,
  );
  const listed = (await hub.ask('laptops'))?.laptops.map((each) => each.id) ?? [];
  const isHeard = (laptop) =>
    laptop === hub ||
    (sharing.includes(laptop) &&
      laptop.line === 'Everything is in.' &&
      (!laptop.evening || hub.names?.has(laptop.evening.live?.hub)));
  // A hub cannot name a latecomer that it has never heard from. Its own screen says that it is cut off.
  const strangers = room.laptops.filter(
    (it) =>
      !evening.firstLaptops.includes(it) &&
      !isHeard(it) &&
      !listed.some((each) => it.names?.has(each)),
  );

  for (const laptop of evening.on) if (laptop.evening) await STAFF.donations(evening, laptop);
  assert.ok(await evening.tries(hub, 'close-session'), 'the hub could not close');
  if (seed % 3 > 0) await room.pass();
  const isErased = seed % 4 === 2 && (await evening.tries(hub, 'erase-names', { evening: id }));
  if (isErased)
    await checkErasure(
      evening,
      hub,
      sharing.filter((it) => !strangers.includes(it)),
    );

  const exported = async (what) => (await hub.saved('export', { evening: id, what }, PIN)).bytes;
  const [sheets, report] = [
    await readWorkbook(await exported('workbook')),
    JSON.parse(await exported('report')),
  ];
  const { missing } = report;
  const followsMissingHub = (laptop) => laptop.isOn && missing.includes(laptop.evening?.live?.hub);
  const ways = evening.acknowledged.check(
    { sheet: (name) => rowsOf(sheets, name), report, isErased },
    (laptop) =>
      laptop.wasWrittenOff ||
      strangers.includes(laptop) ||
      followsMissingHub(laptop) ||
      missing.some((name) => laptop.names?.has(name)),
  );
  Object.assign(evening.counts, ways, { erasures: Number(isErased) });
  evening.checkLogs();
}
