// A room's phones. Each backs a box in every round, and votes on every decision as soon as a thumb could.
import { once } from 'node:events';
import { setTimeout as after } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { phoneSocket } from '../support/phone-socket.ts';

/** The benchmark's dealer leaves a decision open for about half a second. */
const THUMB_MS = 300;

const views = new Map();
let votes = 0;

const cardsIn = ({ boxes }) =>
  boxes.flatMap(({ hands }) => hands.flatMap(({ cards }) => cards)).length;

async function join(number) {
  const { socket, next, send } = phoneSocket(workerData.address);
  await next('connect');
  await send('name', { name: `Phone ${number}` });
  let before = null;
  socket.on('room', (room) => {
    const [{ table }, was] = [room, before];
    const soon = (tap) => after(THUMB_MS * Math.random()).then(tap);
    before = table;
    if (table.round !== was?.round) soon(() => send('back', { table: 1, box: 1 + (number % 7) }));
    if (!table.vote || (table.round === was?.round && table.vote.key === was.vote?.key)) return;
    const { key, moves } = table.vote;
    const name = `${table.round} ${key}`;
    const followsAStand = Boolean(was?.vote) && cardsIn(was) === cardsIn(table);
    if (!views.has(name)) views.set(name, { room, followsAStand, arrivals: [] });
    views.get(name).arrivals.push(Date.now());
    soon(async () => {
      const { ok } = await send('vote', { table: 1, key, move: moves[number % moves.length] });
      votes += Number(ok);
    });
  });
}

for (let from = 0; from < workerData.phones; from += 25)
  await Promise.all(Array.from({ length: 25 }, (_, at) => join(from + at)));
parentPort.postMessage('ready');
await once(parentPort, 'message');
parentPort.postMessage({ views: [...views.values()], votes });
