// What 300 rounds of a thousand stakes do to a launch, and to every job that reads the evening.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { EVENING_FILE_MEGABYTES } from '../../electron/contract/limits.ts';
import { DesktopApp } from '../support/desktop-app.ts';
import { keepToLoopback } from '../support/network.ts';
import { phoneSocket } from '../support/phone-socket.ts';
import { Contender } from './contender.ts';
import { PHONES, phonesAddress } from './crowd.ts';
import { atMost, median, timed, timesAtMost } from './figures.ts';

const ROUNDS = 300;
const LAUNCHES = 9;
const MEGABYTE = 2 ** 20;

/** The two evenings take turns, so that both meet the same machine. */
export async function launches(database) {
  const contenders = [new Contender('phones', database), new Contender('usual')];
  const times = [[], []];
  try {
    for (const { folder } of contenders) await keepToLoopback(folder);
    for (let turn = 0; turn <= LAUNCHES; turn++)
      for (const [at, contender] of contenders.entries()) {
        times[at].push(await contender.launch());
        await contender.settle();
        await contender.quit();
      }
  } finally {
    for (const contender of contenders) await contender.clearAway();
  }
  // The first launch fills Chromium's caches.
  return times.map((each) => median(each.slice(1)));
}

/** Gives `work` the app, and a function that sends a request as the dealer's page would. */
async function inTheApp(database, work) {
  const app = new DesktopApp();
  try {
    if (database) writeFileSync(app.file, database);
    await keepToLoopback(app.folder);
    await app.launch();
    return await work(app, async (request) => {
      const reply = await app.dealer.evaluate((sent) => window.dealer.send(sent), request);
      assert.equal(reply.refusal, undefined);
      return reply.value;
    });
  } finally {
    await app.clearAway();
  }
}

/** A job of a few milliseconds is the median of five. */
async function timedOften(work) {
  const times = [];
  while (times.length < 5) times.push(await timed(work));
  return median(times);
}

async function timeStatement(address, code) {
  const phone = phoneSocket(address);
  await phone.joinByCode(code);
  return timedOften(async () =>
    assert.ok((await phone.send('statement', { lines: 2000 })).ok),
  ).finally(phone.close);
}

const timeOpening = (file) =>
  inTheApp(null, async ({ dealer }) => {
    await dealer.evaluate(
      (text) => void (window.file = Uint8Array.fromBase64(text)),
      file.toString('base64'),
    );
    const open = () =>
      window.dealer.send({ type: 'open-evening', id: crypto.randomUUID(), bytes: window.file });
    return timed(async () => assert.equal((await dealer.evaluate(open)).refusal, undefined));
  });

export async function jobsOn({ database, codes, id: evening }) {
  const { jobs, file } = await inTheApp(database, async (app, send) => {
    const task = (type, fields) => timed(() => send({ type, id: crypto.randomUUID(), ...fields }));
    const address = await phonesAddress(send);
    const list = () => send({ type: 'rounds', limit: 100 });
    const { id: round } = (await list()).rows.find(({ isRoomRound }) => isRoomRound);
    const saved = await app.saveAs('export');
    const jobs = {
      'a phone’s statement': await timeStatement(address, codes[0]),
      'History’s list': await timedOften(list),
      'a room round’s story': await timedOften(() => send({ type: 'round', round })),
      'a backup': await task('back-up-now'),
      'Check the books': await timed(async () =>
        assert.deepEqual((await send({ type: 'check-books' })).differences, []),
      ),
      'the awards': await timed(() => send({ type: 'awards' })),
      'the workbook': await task('export', { what: 'workbook', evening }),
      'the evening’s file': await task('save-evening', { evening }),
    };
    return { jobs, file: readFileSync(saved) };
  });
  return { jobs: { ...jobs, 'opening that file': await timeOpening(file) }, file };
}

export async function afterALongEvening(evening) {
  const before = evening.database.length;
  const short = await jobsOn(evening.play(ROUNDS / 10));
  const { database } = evening.play(ROUNDS - ROUNDS / 10);
  const [long, usual] = await launches(database);
  const { jobs, file } = await jobsOn(evening);
  const { packed, unpacked } = EVENING_FILE_MEGABYTES;
  return [
    atMost(
      400,
      (database.length - before) / (ROUNDS * PHONES),
      `bytes stored for a stake, over ${ROUNDS} rounds`,
    ),
    timesAtMost(
      1.2,
      `launch on those ${(database.length / 1e6).toFixed(0)} MB, to the usual`,
      long,
      usual,
      'ms',
    ),
    ...Object.entries(jobs).map(([name, ms]) =>
      timesAtMost(10, `${name} after them, to after a tenth as many`, ms, short.jobs[name], 'ms'),
    ),
    atMost(packed, file.length / MEGABYTE, 'the evening’s file, MB'),
    atMost(unpacked, gunzipSync(file).length / MEGABYTE, 'the same unpacked, MB'),
  ];
}
