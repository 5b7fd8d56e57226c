// The databases of twelve laptops that have played one evening, each with all that the others did.
import { randomBytes, randomUUID } from 'node:crypto';
import { v7 } from 'uuid';
import { Inbox } from '../../electron/app/laptops/inbox.ts';
import { welcomeFor } from '../../electron/evening/live/membership.ts';
import { replayed } from '../../electron/evening/table/dealt-round.ts';
import { realWorld } from '../../electron/real-world.ts';
import { closing, openDatabase } from '../../electron/storage/database.ts';
import { Casino } from '../support/casino.ts';
import { seededWorld } from '../support/dice.ts';

export const LAPTOPS = 12;
const GUESTS = 1200;
const key = () => randomBytes(32).toString('hex');

const casinoOn = (seed = 1) =>
  new Casino({ world: { ...seededWorld(seed), newId: realWorld.newId } });

export const updatesOf = ({ store, state: { evening } }, from = {}) =>
  Object.keys(evening.live.counts).map((document) => {
    const place = from[document] ?? 0;
    return { document, from: place, updates: store.updates(evening.id, document, place) };
  });

function deliver({ writer: from }, { writer: to }) {
  const inbox = new Inbox();
  for (const stretch of updatesOf(from, to.state.evening.live.counts)) inbox.add(stretch);
  for (let updates; (updates = inbox.next(to.state.evening.live)).length > 0;)
    to.act({ type: 'receive', updates });
}

/** At seven boxes. Gives when its last press began. */
export function playRound(writer) {
  const send = (command) => writer.apply({ ...command, id: v7() });
  if (writer.state.table.seats.some(({ lastBet }) => lastBet === 0))
    for (let box = 1; box <= 7; box++) send({ type: 'set-bet', box, amount: 25 });
  for (let type = 'deal'; ; type = nextMove(writer)) {
    const began = Date.now();
    send({ type, turn: writer.state.table.turn });
    if (writer.state.table.round.results) return began;
  }
}

const nextMove = ({ state }) =>
  replayed(state.table.round).awaits.kind === 'insurance' ? 'close-insurance' : 'stand';

/** Three in ten are rounds, and the rest the cashier's. */
export function makeRecords(writer, count) {
  const send = (command) => writer.apply({ ...command, id: v7() });
  const guests = writer.state.evening.guests.all();
  for (let made = 0; made < count; made++) {
    if (made % 10 < 3) playRound(writer);
    else send({ type: 'top-up', guest: guests[Math.floor(Math.random() * GUESTS)].id, amount: 25 });
  }
}

/** The first is the hub's. */
export function roomOf(records, hubAddress) {
  const hub = casinoOn().open({ startingChips: 1_000_000 });
  const listed = Array.from({ length: GUESTS }, (_, at) => ({ name: `Guest ${at}`, team: null }));
  hub.send('import-guests', { guests: listed });
  const guests = hub.writer.state.evening.guests.all().map(({ id }) => id);
  hub.send('check-in', { guests });
  hub.writer.act({ type: 'start-live', key: key(), pin: null, logos: [] });
  hub.writer.act({
    type: 'share',
    value: { kind: 'address', of: hub.writer.state.table.id, is: hubAddress },
  });
  const seated = (at) => guests.slice(7 * at, 7 * at + 7);
  const laptops = Array.from({ length: LAPTOPS }, (_, at) => {
    if (at === 0) return hub;
    const [laptop, casino] = [randomUUID(), casinoOn(at + 1)];
    hub.writer.act({ type: 'admit-laptop', laptop, job: 'table', key: key() });
    hub.writer.act({ type: 'pass-holds', to: laptop, guests: seated(at), inPerson: true });
    casino.writer.act({
      type: 'join-live',
      welcome: welcomeFor(hub.writer.state, laptop),
      records: [],
    });
    deliver(hub, casino);
    return casino;
  });
  for (const [at, casino] of laptops.entries()) {
    seated(at).forEach((guest, box) => casino.send('seat', { box: box + 1, guest }));
    makeRecords(casino.writer, records);
    if (at > 0) deliver(casino, hub);
  }

  // Each has the hub's rows and its own table, which is quicker than to send everything to all.
  return laptops.map((casino) =>
    closing(openDatabase(hub.database.serialize()), (copy) => {
      if (casino === hub) return copy.serialize();
      copy.exec(`DELETE FROM undo_steps; UPDATE sessions SET main = 0;
        UPDATE tables SET own = 0, turn = 0, state = '{}', shoe = '{}'`);
      copy
        .prepare(
          `UPDATE tables SET own = 1, first_guest = @first_guest, turn = @turn, state = @state, shoe = @shoe WHERE id = @id`,
        )
        .run(casino.database.prepare(`SELECT * FROM tables WHERE own`).get());
      return copy.serialize();
    }),
  );
}
