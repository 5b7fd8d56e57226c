// The databases of twelve laptops that have played one evening, each with all that the others did.
import { randomBytes, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { v7 } from 'uuid';
import { DEVICE_FILE } from '../../electron/app/device.ts';
import { ArrivingRecords } from '../../electron/app/laptops/arriving-records.ts';
import { Inbox } from '../../electron/app/laptops/inbox.ts';
import { EveningLog } from '../../electron/app/laptops/log.ts';
import { replayRound } from '../../electron/features/table/dealt-round.ts';
import { realWorld } from '../../electron/real-world.ts';
import { openDatabase, useAndClose } from '../../electron/storage/database.ts';
import { joinWithWelcome, welcomeFor } from '../../electron/sync/welcome.ts';
import { Casino } from '../support/casino.ts';
import { seededWorld } from '../support/dice.ts';

export const LAPTOPS = 12;
const GUESTS = 1200;
const DEVICES = Array.from({ length: LAPTOPS }, () => randomUUID());

/** Makes a data folder the computer that this laptop's database was on. */
export const becomeDevice = (folder, at) =>
  writeFileSync(join(folder, DEVICE_FILE), JSON.stringify({ id: DEVICES[at], pinsMet: [] }));

const casinoOn = (seed = 1) =>
  new Casino({ world: { ...seededWorld(seed), newId: realWorld.newId } });

/** Puts every record into an update, as its link would. */
function logOf({ writer }) {
  const log = new EveningLog(writer.store, writer.evening, realWorld);
  while (log.nextUpdate());
  return log;
}

export const updatesOf = (casino) => [...logOf(casino).pages()].flatMap(({ updates }) => updates);

function deliver(from, to) {
  const [inbox, log] = [new Inbox(), logOf(to)];
  const applier = new ArrivingRecords(to.writer, to.writer.evening.id, console);
  for (const page of logOf(from).pages()) inbox.add(page);
  for (let batch; (batch = inbox.next(log.counts)).length > 0; log.keep(batch))
    applier.apply(batch);
}

/** At seven boxes. Gives when its last press began. */
export function playRound(writer) {
  const send = (command) => writer.apply({ ...command, id: v7() });
  if (writer.evening.table.seats.some(({ lastBet }) => lastBet === 0))
    for (let box = 1; box <= 7; box++) send({ type: 'set-bet', box, amount: 25 });
  for (let type = 'deal'; ; type = nextMove(writer)) {
    const began = Date.now();
    send({ type, turn: writer.evening.table.turn });
    if (writer.evening.table.round.results) return began;
  }
}

const nextMove = ({ state }) =>
  replayRound(state.table.round).awaits.kind === 'insurance' ? 'close-insurance' : 'stand';

/** Three in ten are rounds, and the rest the cashier's. */
export function makeRecords(writer, count, afterEach) {
  const send = (command) => writer.apply({ ...command, id: v7() });
  const guests = writer.evening.guests.all();
  for (let made = 0; made < count; made++) {
    if (made % 10 < 3) playRound(writer);
    else send({ type: 'top-up', guest: guests[Math.floor(Math.random() * GUESTS)].id, amount: 25 });
    afterEach?.();
  }
}

/** The first is the hub's. */
export function roomOf(records, hubAddress) {
  const hub = casinoOn().open({ startingChips: 1_000_000 });
  const listed = Array.from({ length: GUESTS }, (_, at) => ({ name: `Guest ${at}`, team: null }));
  hub.send('import-guests', { guests: listed });
  const guests = hub.writer.evening.guests.all().map(({ id }) => id);
  hub.send('check-in', { guests });
  hub.writer.applyOwn({
    type: 'start-live',
    key: randomBytes(32).toString('hex'),
    device: DEVICES[0],
  });
  hub.writer.applyOwn({
    type: 'learn-address',
    laptop: hub.writer.evening.ownLaptop.id,
    address: hubAddress,
  });
  const seated = (at) => guests.slice(7 * at, 7 * at + 7);
  const laptops = Array.from({ length: LAPTOPS }, (_, at) => {
    if (at === 0) return hub;
    const [laptop, casino] = [randomUUID(), casinoOn(at + 1)];
    hub.writer.applyOwn({ type: 'admit-laptop', laptop, job: 'table', device: DEVICES[at] });
    hub.writer.applyOwn({ type: 'pass-holds', to: laptop, guests: seated(at), inPerson: true });
    joinWithWelcome(casino.writer, {
      welcome: welcomeFor(hub.writer.evening, laptop),
      device: DEVICES[at],
      ownCopy: [],
    });
    deliver(hub, casino);
    casino.writer.applyOwn({ type: 'catch-up' });
    return casino;
  });
  for (const [at, casino] of laptops.entries()) {
    seated(at).forEach((guest, box) => casino.send('seat', { box: box + 1, guest }));
    const log = logOf(casino);
    makeRecords(casino.writer, records, () => log.nextUpdate());
    if (at > 0) deliver(casino, hub);
  }

  // Each has the hub's rows and its own table, which is quicker than to send everything to all.
  return laptops.map((casino, at) =>
    useAndClose(openDatabase(hub.database.serialize()), (copy) => {
      if (casino === hub) return copy.serialize();
      copy.exec(`DELETE FROM undo_steps; UPDATE sessions SET main = 0;
        UPDATE tables SET own = 0, turn = 0, state = '{}', shoe = '{}'`);
      copy.prepare(`UPDATE sessions SET live = json_set(live, '$.device', ?)`).run(DEVICES[at]);
      copy
        .prepare(
          `UPDATE tables SET own = 1, first_guest = @first_guest, turn = @turn, state = @state, shoe = @shoe WHERE id = @id`,
        )
        .run(casino.database.prepare(`SELECT * FROM tables WHERE own`).get());
      return copy.serialize();
    }),
  );
}
