// The host's longer jobs, from the request until its answer.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { timed } from '../figures.ts';

const EXPORTS = {
  'chip totals': ['export-totals'],
  'the treasurer’s list': ['export-donations'],
  'the report': ['export', { what: 'report' }],
  'the treasurer’s report': ['export', { what: 'treasurer' }],
  'guests’ cards': ['export', { what: 'cards' }],
  'raffle slips': ['export', { what: 'slips' }],
  'the workbook': ['export', { what: 'workbook' }],
  'the evening’s file': ['save-evening'],
};

async function peakMegabytes(app) {
  return (await app.electron.evaluate(() => process.resourceUsage().maxRSS)) / 1024;
}

export const asCsv = (listed) =>
  Buffer.from(['Name,Team', ...listed.map(({ name, team }) => `${name},${team}`)].join('\n'));

/** Gives the evening's file. */
export async function* jobWaits(app, { id: evening, listed, players }) {
  const asked = (...question) => timed(() => app.ask(...question));
  const done = (...task) => timed(() => app.does(...task));
  const { rows } = await app.ask('rounds', { limit: 100 });
  const round = rows.find(({ isRoomRound }) => isRoomRound).id;
  yield ['a room round’s story', await asked('round', { round })];
  yield [
    'a statement in History',
    await asked('statement', { guest: players[0].guest, limit: 100 }),
  ];
  yield ['giving an award', await done('give-award', { kind: 'crowd' })];
  const [{ id: prize }] = (await app.ask('prizes')).raffle;
  yield ['a raffle draw', await done('draw', { prize })];
  yield [
    'Check the books',
    await timed(async () => assert.deepEqual((await app.ask('check-books')).differences, [])),
  ];
  yield ['reading a guest list', await app.timeWithFile({ type: 'guest-list' }, asCsv(listed))];
  yield ['Back up now', await done('back-up-now')];
  const saved = await app.saveAs('export');
  for (const [name, [type, fields]] of Object.entries(EXPORTS))
    yield [name, await done(type, { evening, ...fields })];
  yield ['the main process’s most memory, through those', await peakMegabytes(app)];

  const guests = listed.map(({ name, team }) => ({ name: `${name} Junior`, team }));
  const [{ name: backup }] = await app.ask('backups');
  yield ['importing as many guests again', await done('import-guests', { guests })];
  yield ['restoring a backup', await done('restore', { backup })];
  return readFileSync(saved);
}

export async function* openingWaits(app, file) {
  const task = (type) => app.timeWithFile({ type, id: crypto.randomUUID() }, file);
  yield ['looking into an evening’s file', await app.timeWithFile({ type: 'evening-file' }, file)];
  yield ['opening it', await task('open-evening')];
  yield ['merging it, with nothing new', await task('merge-table')];
}

export async function* eveningsEndWaits(app, { id: evening }) {
  const done = (...task) => timed(() => app.does(...task));
  yield ['closing the evening', await done('close-session')];
  yield ['erasing its names', await done('erase-names', { evening })];
  yield ['deleting it', await done('delete-evening', { evening })];
}
