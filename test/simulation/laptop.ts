// One laptop of a simulated evening, on real SQLite, with a careless dealer and a bad disk.
import assert from 'node:assert/strict';
import { parse } from 'csv/sync';
import { FEATURES } from '../../electron/evening/features.ts';
import { EveningWriter } from '../../electron/evening/writer.ts';
import { checkBooks } from '../../electron/features/history/check-books.ts';
import { totalsIn } from '../../electron/features/prizes/totals.ts';
import { donationsCsv } from '../../electron/files/donation-columns.ts';
import { paperOf } from '../../electron/files/papers.ts';
import { sheetsOf } from '../../electron/files/workbook.ts';
import { booksReader } from '../../electron/storage/books.ts';
import { openDatabase } from '../../electron/storage/database.ts';
import { sqliteStore } from '../../electron/storage/sqlite-store.ts';
import { nextRouletteCommand } from '../support/careless-croupier.ts';
import { copyOf, differenceBetween, memoryOf } from './memory.ts';
import { checkSpin, followSpin } from './spin-model.ts';
import { nextCommand } from '../support/careless-dealer.ts';
import { Casino } from '../support/casino.ts';
import { MISHAPS } from '../support/mishaps.ts';

/** These are not kept by their ids: a phone repeats its request, and never the command. */
export const FROM_PHONES = [
  'stake',
  'answer',
  'add-names',
  'correct-name',
  'arrive',
  'claim-card',
  'disown',
];

export class Laptop {
  applied = [];

  constructor(casino, model, { dice, counts, playsRoulette }) {
    const file = casino.database.name;
    Object.assign(this, { casino, model, dice, counts, playsRoulette, file });
    // A connection of its own sees only what has been committed, as the next launch would.
    this.witness = sqliteStore(() => (this.witnessed = openDatabase(file)));
    this.books = booksReader(this.witnessed);
    this.dataVersion = this.witnessed.prepare('PRAGMA data_version').pluck();
    this.remember();
  }

  get guestIds() {
    return this.casino.writer.evening.guests.all().map(({ id }) => id);
  }

  command(type, fields, evening = this.casino.evening) {
    return this.casino.command(type, { ...fields, id: this.casino.world.newId() }, evening);
  }

  nextCommand() {
    const { evening } = this.casino;
    const [type, fields] =
      (this.playsRoulette && nextRouletteCommand(evening, this.guestIds, this.dice)) ||
      nextCommand(evening, this.guestIds, this.dice, this.applied);
    return this.command(type, fields, evening);
  }

  send(command, offered) {
    const { evening } = this.casino.writer;
    const purses = new Map(evening?.guests.withRemoved().map((it) => [it.id, it.balances.purse]));
    const reply = this.casino.apply(command);
    this.counts.commands++;
    this.counts[reply.ok ? 'applied' : 'refused']++;
    if (reply.ok) {
      // One that changed nothing is not stored, so sending it again is no repeat.
      if (reply.value && !FROM_PHONES.includes(command.type)) this.applied.push(command);
      this.tellModel(command, offered);
      this.model.money.applied(command, evening?.ownLaptop.number, (id) =>
        purses.get(evening.guests.idOf(id)),
      );
      this.onApplied?.(command, evening?.table);
      this.counts.undos += Number(command.type === 'undo');
      this.counts.rounds += Number(command.type === 'deal');
      this.counts.keyedCards += Number(command.type === 'card');
      this.counts.betsBehind += Number(command.type === 'back');
      this.counts.changeOvers += Number(command.type === 'change-over');
      this.counts.finalHands += Number(command.type === 'deal' && this.casino.felt.final !== null);
    } else {
      assert.match(reply.refusal.message, /^\S.*\.$/, 'a refusal is a sentence');
      if (!command.evening && this.memory)
        this.#requireSameAs(this.memory, 'a refusal changed something');
    }
    return reply;
  }

  /** A laptop that phones play at has `stakes`, which says what they won before the model counts the round. */
  tellModel(command, offered) {
    const view = this.casino.evening;
    if (!view) return this.stakes?.clear();
    checkSpin(command, view, this.counts);
    if (view.felt && !this.stakes) followSpin(this.model.table, command, view);
    if (view.felt) this.stakes?.applied(command, view);
    this.model.applied(command, view.felt, offered);
    if (view.felt) this.stakes?.tidy(view, command);
  }

  remember() {
    this.memory = copyOf(memoryOf(this.casino.writer));
  }

  #requireSameAs(memory, fault) {
    const difference = differenceBetween(memory, memoryOf(this.casino.writer));
    if (difference) assert.fail(`${fault}: evening${difference}`);
  }

  /** The phones' part of the app stores things by itself, so what was last remembered may be out of date. */
  forget() {
    this.memory = null;
  }

  repeat() {
    const earlier = this.applied[this.dice(this.applied.length)];
    if (!earlier) return;
    assert.deepEqual(this.casino.apply(earlier), { ok: true, value: null });
    this.#requireSameAs(this.memory, 'a repeat changed something');
    this.counts.repeats++;
    if (!('turn' in earlier)) return;
    assert.equal(this.send({ ...earlier, id: this.casino.world.newId() }).refusal?.code, 'stale');
  }

  garble() {
    const command = this.nextCommand();
    const fields = Object.keys(command);
    // Not a bare null or an empty list, which some fields may be.
    const junk = [[null], -1.5, { junk: 1 }, [[]], NaN][this.dice(5)];
    const garbled = { ...command, [fields[this.dice(fields.length)]]: junk };
    assert.equal(this.send(garbled).refusal?.code, 'malformed', JSON.stringify(garbled));
  }

  failedWrite() {
    const command = this.nextCommand();
    const mishaps = Object.values(MISHAPS);
    const putRight = mishaps[this.dice(mishaps.length)](this.casino);
    const reply = this.send(command);
    putRight();
    assert.ok(!reply.value, 'a command was acknowledged although it could not be saved');
    // It was refused or had nothing to save, so nothing has noticed the mishap yet.
    if (reply.refusal?.code !== 'not-saved') return this.restart();
    this.counts.failedWrites++;
    this.check();
    assert.equal(this.send(command).ok, true, 'the same command failed after the cause had gone');
  }

  restart() {
    const { world } = this.casino;
    this.casino.store.close();
    this.casino = new Casino({ file: this.file, world });
    this.#requireSameAs(this.memory, 'a restart changed something');
    this.counts.restarts++;
  }

  closeAndReopen() {
    const { id } = this.casino.evening;
    const owed = this.model.money.donations.filter((it) => it.owed > 0 && !it.reversed);
    if (!this.send(this.command('close-session')).ok) return;
    for (const { id: donation } of owed.slice(0, 2))
      this.send(this.command('pay-pledge', { evening: id, donation, way: 'cash', amount: 1 }));
    assert.equal(this.send(this.command('reopen-session', { evening: id })).ok, true);
  }

  step() {
    const luck = this.dice(100);
    if (luck < 3) this.repeat();
    else if (luck < 5) this.garble();
    else if (luck < 8) this.failedWrite();
    else if (luck < 9) [() => this.restart(), () => this.closeAndReopen()][this.dice(2)]();
    else this.send(this.nextCommand());
  }

  check() {
    this.remember();
    // SQLite changes this number with every commit, so while it stands the last reading holds.
    const version = this.dataVersion.get();
    if (version !== this.versionRead) {
      const recovered = new EveningWriter(this.witness, this.casino.world);
      assert.deepEqual(checkBooks(this.books(recovered.evening), FEATURES).differences, []);
      [this.recovered, this.versionRead] = [memoryOf(recovered), version];
      const totals = totalsIn(recovered.evening, this.witness.history);
      this.model.check(totals, this.casino.felt);
      this.model.checkTickets(totals, recovered.evening.prizes.plan.raffle);
      const { money } = this.model;
      assert.equal(
        this.casino.ask('fundraising', { evening: recovered.evening.id })?.total,
        money.total,
        'the total raised is not the model’s',
      );
      if (money.cause) money.checkCashingUp(this.casino.ask('cashing-up'));
      money.checkConsent(this.casino.ask('donations', { limit: 999 }).rows, (id) =>
        this.model.personOf(id),
      );
    }
    this.#requireSameAs(this.recovered, 'the recovered state is not the live one');
  }

  checkExports() {
    const [{ money }, books] = [this.model, this.books(this.casino.stored)];
    const sheet = sheetsOf(books, 0).find((each) => each.sheet === 'Donations');
    const { raised } = paperOf('report', books, 0);
    assert.deepEqual([raised?.total, Boolean(sheet)], [money.total, Boolean(money.cause)]);
    if (!money.cause) return;
    const [headings, ...rows] = sheet.data.map((row) => row.map((cell) => cell?.value ?? cell));
    money.checkList(
      rows.map((row) => Object.fromEntries(row.map((cell, at) => [headings[at], cell]))),
    );
    money.checkList(parse(donationsCsv(books.evening), { bom: true, columns: true }));
    money.checkCashingUp(paperOf('treasurer', books, 0).money.boxes);
  }

  close() {
    this.witness.close();
    this.casino.store.close();
  }
}
