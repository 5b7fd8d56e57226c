// One whole evening on real SQLite, at the mercy of a careless dealer and a bad disk.
// Everything follows from the seed. A new feature joins by adding its presses to `nextPress`.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { audit } from '../../electron/session/history/audit.ts';
import { Pit } from '../../electron/session/pit.ts';
import { booksReader } from '../../electron/storage/books.ts';
import { openDatabase } from '../../electron/storage/database.ts';
import { sqliteStore } from '../../electron/storage/sqlite-store.ts';
import { rulesFor } from '../support/arbitraries.ts';
import { nextPress } from '../support/careless-dealer.ts';
import { Casino, NO_PIN } from '../support/casino.ts';
import { seededDice } from '../support/dice.ts';
import { MISHAPS } from '../support/mishaps.ts';

// In memory where there is such a disk: it is the kills, not the simulation, that test the flush.
const SCRATCH = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();

export const noCounts = () => ({
  commands: 0,
  applied: 0,
  refused: 0,
  repeats: 0,
  undos: 0,
  restarts: 0,
  failedWrites: 0,
  rounds: 0,
  keyedCards: 0,
  betsBehind: 0,
  changeOvers: 0,
  finalHands: 0,
});

/** All that a pit remembers, hidden cards included. */
function memoryOf(pit) {
  const { guests, ...rest } = pit.openEvening();
  const sorted = (_, value) =>
    value instanceof Map
      ? Object.fromEntries([...value].sort())
      : value?.constructor === Object
        ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
        : value;
  return JSON.stringify([rest, guests.all()], sorted);
}

class SimulatedEvening {
  counts = noCounts();
  applied = [];

  constructor(seed, file) {
    Object.assign(this, { seed, file, dice: seededDice(~seed) });
    this.casino = new Casino({ file, seed }).open({
      guests: ['Ada', 'Ben', 'Cy', 'Di', 'Ada'],
      rules: rulesFor(seed),
      startingChips: [60, 400, 1000][seed % 3],
      realCards: seed % 4 === 0,
      behind: true,
      turnHands: 2,
      cutCard: 50 + (seed % 5) * 10,
    });
    if (seed % 7 === 1) {
      const guests = this.casino.standings.slice(1).map(({ id }) => id);
      this.casino.press('start-final', { guests, chips: 200, hands: 4 });
    }
    // A connection of its own sees only what has been committed, as the next launch would.
    this.witness = sqliteStore(() => (this.witnessed = openDatabase(file)));
    this.books = booksReader(this.witnessed);
    this.dataVersion = this.witnessed.prepare('PRAGMA data_version').pluck();
    this.memory = memoryOf(this.casino.pit);
  }

  nextCommand() {
    const { casino, dice } = this;
    const guestIds = casino.pit
      .openEvening()
      .guests.all()
      .map(({ id }) => id);
    const { session } = casino;
    const [type, fields] = nextPress(session, guestIds, dice, this.applied);
    return casino.command(type, { ...fields, id: casino.world.newId() }, session);
  }

  send(command) {
    const reply = this.casino.pit.press(command);
    this.counts.commands++;
    this.counts[reply.ok ? 'applied' : 'refused']++;
    if (reply.ok) {
      this.applied.push(command);
      this.counts.undos += Number(command.type === 'undo');
      this.counts.rounds += Number(command.type === 'deal');
      this.counts.keyedCards += Number(command.type === 'card');
      this.counts.betsBehind += Number(command.type === 'back');
      this.counts.changeOvers += Number(command.type === 'change-over');
      this.counts.finalHands += Number(command.type === 'deal' && this.casino.felt.final !== null);
    } else {
      assert.match(reply.refusal.message, /^\S.*\.$/, 'a refusal is a sentence');
      if (command.type !== 'reopen-session')
        assert.equal(memoryOf(this.casino.pit), this.memory, 'a refusal changed something');
    }
    return reply;
  }

  repeat() {
    const earlier = this.applied[this.dice(this.applied.length)];
    if (!earlier) return;
    assert.equal(this.send(earlier).refusal?.code, 'repeated');
    this.counts.repeats++;
    if (!('turn' in earlier)) return;
    assert.equal(this.send({ ...earlier, id: this.casino.world.newId() }).refusal?.code, 'stale');
  }

  garble() {
    const command = this.nextCommand();
    // These two may be null.
    const fields = Object.keys(command).filter((key) => !['team', 'wallName'].includes(key));
    const junk = [null, -1.5, {}, [], NaN][this.dice(5)];
    assert.equal(
      this.send({ ...command, [fields[this.dice(fields.length)]]: junk }).refusal?.code,
      'malformed',
    );
  }

  failedWrite() {
    const command = this.nextCommand();
    const mishaps = Object.values(MISHAPS);
    const putRight = mishaps[this.dice(mishaps.length)](this.casino);
    const reply = this.send(command);
    putRight();
    assert.equal(reply.ok, false, 'a press was acknowledged although it could not be saved');
    // Refused before it reached the disk, so nothing has noticed the mishap yet.
    if (reply.refusal.code !== 'not-saved') return this.restart();
    this.counts.failedWrites++;
    this.check();
    assert.equal(this.send(command).ok, true, 'the same press failed after the cause had gone');
  }

  restart() {
    const { world } = this.casino;
    this.casino.store.close();
    this.casino = new Casino({ file: this.file, world });
    assert.equal(memoryOf(this.casino.pit), this.memory, 'a restart changed something');
    this.counts.restarts++;
  }

  closeAndReopen() {
    const { id } = this.casino.session;
    if (!this.send(this.casino.command('close-session')).ok) return;
    assert.equal(this.send(this.casino.command('reopen-session', { session: id })).ok, true);
  }

  step() {
    const luck = this.dice(100);
    if (luck < 3) this.repeat();
    else if (luck < 5) this.garble();
    else if (luck < 8) this.failedWrite();
    else if (luck < 9) [() => this.restart(), () => this.closeAndReopen()][this.dice(2)]();
    else this.send(this.nextCommand());
    this.check();
  }

  check() {
    this.memory = memoryOf(this.casino.pit);
    // SQLite changes this number with every commit, so while it stands the last reading holds.
    const version = this.dataVersion.get();
    if (version !== this.versionRead) {
      const recovered = new Pit(this.witness, this.casino.world, NO_PIN);
      assert.deepEqual(audit(this.books(recovered.openEvening())).differences, []);
      [this.recovered, this.versionRead] = [memoryOf(recovered), version];
    }
    assert.equal(this.recovered, this.memory, 'the recovered state is not the live one');
  }

  close() {
    this.witness.close();
    this.casino.store.close();
  }
}

/** Gives its counts, or throws with the seed and step that went wrong. */
export function simulateEvening(seed, steps) {
  const folder = mkdtempSync(join(SCRATCH, 'seven-boxes-simulation-'));
  let [evening, step] = [null, 0];
  try {
    evening = new SimulatedEvening(seed, join(folder, 'evening.sqlite'));
    for (; step < steps; step++) evening.step();
    return evening.counts;
  } catch (error) {
    throw new Error(
      `Seed ${seed} failed at step ${step}: ${error.message}\nTo replay it: npm run soak -- --seed ${seed} --commands 1 --kills 0`,
      { cause: error },
    );
  } finally {
    evening?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Most evenings are short, which keeps the check after every step cheap; some run all night. */
export const stepsFor = (seed) => (seed % 250 === 249 ? 1500 : 200);

export function addCounts(total, counts) {
  for (const [name, count] of Object.entries(counts)) total[name] += count;
  return total;
}
