import { readFileSync } from 'node:fs';
import { keepToLoopback } from '../../support/network.ts';
import { phoneSocket } from '../../support/phone-socket.ts';
import { Contender } from '../contender.ts';
import { phonesAddress, phonesAt } from '../crowd.ts';
import { median, now, timed, until } from '../figures.ts';

const LAUNCHES = 3;

/** Gives the ms until the table was on show and until a phone was let in, and then until that phone had all its points. */
async function launch(app, { code, points }) {
  const start = now();
  const table = await app.launch();
  const phone = phoneSocket(await phonesAddress((question) => app.send(question)));
  try {
    await phone.joinByCode(code);
    const phones = now() - start;
    return { table, phones, points: await timed(() => until(() => phone.own?.points === points)) };
  } finally {
    phone.close();
  }
}

/** Gives the database as the app leaves it, since the evening was played without the app. */
export async function* launchWaits({ database, players }) {
  const app = new Contender('full', database);
  try {
    await keepToLoopback(app.folder);
    const first = await launch(app, players[0]);
    yield ['scoring every round for points, as after opening a file', first.points];
    const launches = [];
    while (launches.length < LAUNCHES) {
      await app.quit();
      launches.push(await launch(app, players[0]));
    }
    yield ['launch to the table', median(launches.map(({ table }) => table))];
    yield ['launch until a phone is let in', median(launches.map(({ phones }) => phones))];
    yield ['its points, after that', median(launches.map(({ points }) => points))];

    let room;
    const codes = players.map(({ code }) => code);
    yield [
      'every phone joins at once',
      await timed(async () => (room = await phonesAt(app, codes))),
    ];
    yield ['memory of all processes, with those phones', await app.megabytes()];
    await room.leave();
    await app.send({ type: 'add-guest', id: crypto.randomUUID(), name: 'Latecomer' });
    yield ['quit, with its backup', await timed(() => app.quit())];
    return readFileSync(app.file);
  } finally {
    await app.clearAway();
  }
}
