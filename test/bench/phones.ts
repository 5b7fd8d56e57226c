// A thousand phones playing for chips, beside the real app and then beside bare Socket.IO.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { isFetchedBeforeABet, pageFilesIn } from '../support/phone-files.ts';
import { barePhones } from './bare-phones.ts';
import { CrowdEvening } from './crowd-evening.ts';
import { PHONES } from './crowd.ts';
import { atLeast, atMost, median, quantile, timesAtMost } from './figures.ts';
import { afterALongEvening } from './phone-evening.ts';
import { GAMES, PHONES_FOR_MEMORY, playGames } from './phone-rounds.ts';

import { withStaff } from './staff.ts';

const ms = (figure) => `${figure.toFixed(0)} ms`;
const allOf = (rounds, name) => rounds.flatMap((round) => round[name]);

/** As the app's own server sends them. */
async function pageKilobytes(address) {
  let bytes = 0;
  for (const file of pageFilesIn('out/phone').filter(isFetchedBeforeABet)) {
    const url = address + file.replace('index.html', '');
    const [response] = await once(get(url, { headers: { 'accept-encoding': 'gzip' } }), 'response');
    assert.equal(response.statusCode, 200);
    bytes += (await buffer(response)).length;
  }
  return bytes / 1000;
}

function linesFor(where, { rounds, bytes }, alone, bare) {
  function wait(name, words, yardstick = name) {
    const waits = allOf(rounds, name);
    if (waits.length === 0) return [];
    const [ours, theirs] = [quantile(waits, 0.99), quantile(allOf(bare, yardstick), 0.99)];
    const against = `${(ours / theirs).toFixed(1)} x bare Socket.IO’s ${ms(theirs)}`;
    return atMost(250, ours, `${where}, ${words}, p99 of ${waits.length}, ms: ${against}`);
  }
  const presses = allOf(rounds, 'presses').map((press) => press.ms);
  const quiet = allOf(alone.rounds, 'presses').map((press) => press.ms);
  const settling = Math.max(...rounds.map((round) => round.presses.at(-1).ms));
  const votes = rounds.reduce((sum, round) => sum + round.votes, 0);
  return [
    wait('stakes', 'a stake is acknowledged'),
    wait('answers', 'an answer is acknowledged', 'stakes'),
    wait('decisions', `the next decision arrives (${votes} votes counted)`),
    wait('results', 'a result arrives after the projector shows it'),
    atLeast(
      0,
      Math.min(...allOf(rounds, 'firstTold')),
      `${where}, the first word of it at any phone, ms`,
    ),
    timesAtMost(
      1.2,
      `${where}, median press, to one with no phones`,
      median(presses),
      median(quiet),
      'ms',
    ),
    atMost(
      200,
      Math.max(...presses),
      `${where}, longest of ${presses.length} presses, ms (the last of a round ${ms(settling)}; with no phones ${ms(Math.max(...quiet))})`,
    ),
    atMost(400, bytes / allOf(rounds, 'stakes').length, `${where}, bytes stored for a stake`),
  ].flat();
}

export async function inPlay({ database, codes }, rounds) {
  const alone = await playGames(database, rounds, { withMemory: true });
  const full = await playGames(database, rounds, {
    codes,
    withMemory: true,
    meanwhile: (address) => () => pageKilobytes(address),
  });
  const lines = [];
  for (const [game, where] of Object.entries(GAMES))
    lines.push(...linesFor(where, full[game], alone[game], await barePhones(full[game].rounds)));
  return [
    ...lines,
    atMost(
      200,
      full.memory - alone.memory,
      `memory that ${PHONES_FOR_MEMORY} phones add, MB (${PHONES}: ${(full.boxes.memory - alone.boxes.memory).toFixed(0)})`,
    ),
    atMost(200, full.meanwhile, 'the page before the first bet, kB'),
  ];
}

export async function* phones({ turns }) {
  const evening = new CrowdEvening();
  yield* await inPlay(evening, turns);
  yield* await withStaff(turns);
  yield* await afterALongEvening(evening);
}
