// SIGKILLs the real app in the middle of play, again and again, on one data folder.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as after } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { fileJobs } from '../../electron/app/file-jobs.ts';
import { answersTurn } from '../../electron/contract/table/answers-turn.ts';
import { codeOf } from '../../electron/features/crowd/crowd.ts';
import { backupsIn } from '../../electron/storage/backups/retention.ts';
import { readDatabase } from '../../electron/storage/database.ts';
import { eveningReader } from '../../electron/storage/evening-reader.ts';
import { nextCommand } from '../support/careless-dealer.ts';
import { DesktopApp } from '../support/desktop-app.ts';
import { seededDice } from '../support/dice.ts';
import { SEVEN } from '../support/scenes.ts';

const LONGEST_LIFE_MS = 1500;

/** Talks to the app as its own buttons do, through the dealer's window. */
async function connect(app) {
  const { dealer } = await app.launch();
  const watch = () =>
    new Promise((first) => window.dealer.watch((view) => first((window.seen = JSON.parse(view)))));
  const view = await dealer.evaluate(watch);
  assert.equal(view.status.trouble, null, 'the app did not reopen its evening');
  return {
    evening: view.evening,
    send: (command) =>
      dealer.evaluate(async (it) => [await window.dealer.send(it), window.seen.evening], command),
    backUp: () =>
      dealer.evaluate(
        () => void window.dealer.send({ id: crypto.randomUUID(), type: 'back-up-now' }),
      ),
  };
}

const withoutNews = (evening) => ({
  ...evening,
  revisions: null,
  felt: { ...evening.felt, events: [], beats: [], called: [] },
});

class Night {
  counts = {
    kills: 0,
    acknowledged: 0,
    cutOff: 0,
    cutOffButStored: 0,
    nothingToSave: 0,
    lost: 0,
    paidTwice: 0,
  };
  app = new DesktopApp();
  acknowledged = new Set();
  sent = new Map();
  /** The command that was on its way when the app died. */
  inFlight = null;

  constructor(seed) {
    this.dice = seededDice(seed);
    this.app.prepare((casino) => {
      casino.open({ guests: SEVEN, preset: 'classic' });
      this.guestIds = casino.standings.map(({ id }) => id);
    });
    this.acknowledged = this.storedCommands();
  }

  storedCommands() {
    return new Set(
      readDatabase(this.app.file, (it) => it.prepare('SELECT id FROM presses').pluck().all()),
    );
  }

  async send(table, command) {
    this.inFlight = command;
    this.sent.set(command.id, command);
    const [reply, evening] = await table.send(command);
    assert.notEqual(reply.refusal?.code, 'fault', reply.refusal?.message);
    [this.inFlight, this.evening] = [null, evening];
    if (reply.ok) this.counts.acknowledged++;
    if (reply.ok) this.acknowledged.add(command.id);
    return reply;
  }

  /** Asking for the code of a guest who has one is the only such command. */
  hadNothingToSave({ type, guest, replace }, eveningId) {
    if (type !== 'give-code' || replace) return false;
    const { evening } = readDatabase(this.app.file, (it) => eveningReader(it)(eveningId));
    return Boolean(codeOf(evening, evening.guests.idOf(guest)));
  }

  /** Launches the app, and holds it to everything that it had acknowledged. */
  async recover() {
    const table = await connect(this.app);
    const stored = this.storedCommands();
    const lost = [];
    for (const id of this.acknowledged.difference(stored)) {
      const command = this.sent.get(id) ?? { id };
      if (!this.hadNothingToSave(command, table.evening.id)) lost.push(command);
      else this.counts.nothingToSave += Number(this.acknowledged.delete(id));
    }
    this.counts.lost += lost.length;
    assert.equal(lost.length, 0, `an acknowledged command was lost: ${JSON.stringify(lost)}`);

    const retry = this.inFlight;
    const landed = Boolean(retry && stored.has(retry.id));
    if (landed) this.acknowledged.add(retry.id);
    else if (this.evening) assert.deepEqual(withoutNews(table.evening), withoutNews(this.evening));
    assert.equal(stored.size, this.acknowledged.size, 'a command that was refused has been stored');
    this.evening = table.evening;

    // The dealer never saw it take, so presses again.
    if (retry) {
      const before = withoutNews(this.evening);
      const reply = await this.send(table, retry);
      this.counts.cutOff++;
      this.counts.cutOffButStored += Number(landed);
      if (landed) assert.ok(reply.ok, 'a repeated command did not get its first answer');
      this.counts.paidTwice += Number(
        landed && !isDeepStrictEqual(withoutNews(this.evening), before),
      );
      assert.equal(this.counts.paidTwice, 0, 'a command was applied twice');
    }
    assert.deepEqual((await fileJobs.checkBooks(this.app.file, this.evening.id)).differences, []);
    return table;
  }

  async playUntilKilled(table) {
    const pid = await this.app.electron.evaluate(() => process.pid);
    const ended = once(this.app.process, 'exit');
    let killed = false;
    void after(this.dice(LONGEST_LIFE_MS)).then(() => (killed = process.kill(pid, 'SIGKILL')));
    try {
      if (this.dice(3) === 0) await table.backUp();
      for (;;) {
        const [type, fields] = nextCommand(this.evening, this.guestIds, this.dice);
        const turn = answersTurn(type) ? { turn: this.evening.turn } : {};
        await this.send(table, { id: randomUUID(), type, ...turn, ...fields });
      }
    } catch (error) {
      if (!killed || error instanceof assert.AssertionError) throw error;
    }
    await ended;
    this.counts.kills++;
  }
}

/** Gives its counts, and what went wrong if anything did. */
export async function killRepeatedly(seed, kills, progress = () => {}) {
  const night = new Night(seed);
  try {
    while (night.counts.kills < kills) {
      await night.playUntilKilled(await night.recover());
      progress(night.counts);
    }
    await night.recover();
    // Some kills fell in the middle of a backup. None may have left a bad one.
    for (const { path } of await backupsIn(`${night.app.folder}/backups`)) {
      assert.equal(await fileJobs.inspect(path), 'current', path);
    }
    await night.app.clearAway();
    return { counts: night.counts };
  } catch (error) {
    if (night.app.running) night.app.process.kill('SIGKILL');
    const where = `Seed ${seed}, after kill ${night.counts.kills}; the data is in ${night.app.folder}`;
    return { counts: night.counts, failure: `${where}\n${error.stack}` };
  }
}
