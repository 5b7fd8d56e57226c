// An evening alone: the real writer on real SQLite, with a clock and dice that repeat.
import { randomUUID } from 'node:crypto';
import { parse } from '../../electron/contract/fields.ts';
import { replyWith } from '../../electron/contract/refusal.ts';
import { commandSchema } from '../../electron/contract/requests.ts';
import { answersTurn } from '../../electron/contract/table/answers-turn.ts';
import { FEATURES } from '../../electron/evening/features.ts';
import { dealerView } from '../../electron/evening/views/dealer-view.ts';
import { projectorView } from '../../electron/evening/views/projector-view.ts';
import { EveningWriter } from '../../electron/evening/writer.ts';
import { checkBooks } from '../../electron/features/history/check-books.ts';
import { totalsIn } from '../../electron/features/prizes/totals.ts';
import { DEFAULT_SETTINGS } from '../../electron/features/settings/defaults.ts';
import { PRESETS } from '../../electron/games/blackjack/rules.ts';
import { booksReader } from '../../electron/storage/books.ts';
import { openDatabase } from '../../electron/storage/database.ts';
import { sqliteStore } from '../../electron/storage/sqlite-store.ts';
import { seededWorld, throwsFor } from './dice.ts';

export class Casino {
  constructor({ file = ':memory:', seed = 1, world = seededWorld(seed) } = {}) {
    this.world = world;
    this.store = sqliteStore(() => (this.database = openDatabase(file)));
    this.restart();
  }

  /** Forgets everything that is not in the database. */
  restart() {
    this.writer = new EveningWriter(this.store, this.world);
    return this;
  }

  /** Opens an evening whose shoe starts with `cards`, and seats `guests` from box 1. */
  open({ cards = '', guests = [], preset = 'fun-casino', rules = {}, ...rest } = {}) {
    const settings = { ...DEFAULT_SETTINGS, ...rest, rules: { ...PRESETS[preset], ...rules } };
    if (cards) this.world.throws = throwsFor(cards.trim().split(/\s+/), settings.rules.decks);
    this.send('start-session', { settings });
    guests.forEach((name, at) => name && this.send('seat-walk-in', { box: at + 1, name }));
    return this;
  }

  command(type, fields = {}, evening = this.evening) {
    const turn = answersTurn(type) ? { turn: evening?.turn ?? 0 } : {};
    return { id: randomUUID(), type, ...turn, ...fields };
  }

  /** Gives the reply. Its value is what changed, or `null` if the command had been applied before. */
  apply(command) {
    return replyWith(() => this.writer.apply(parse(commandSchema, command)));
  }

  attempt(type, fields) {
    return this.apply(this.command(type, fields));
  }

  send(type, fields) {
    const reply = this.attempt(type, fields);
    if (!reply.ok) throw new Error(`${type} was refused: ${reply.refusal.message}`);
    return this;
  }

  /** Commands that need no fields, by name: "deal split hit". */
  play(commands) {
    for (const type of commands.trim().split(/\s+/)) this.send(type);
    return this;
  }

  /** Keys real cards in. One with no suit is just its rank. */
  key(cards) {
    for (const card of cards.trim().split(/\s+/)) this.send('card', { card: card.padEnd(2, 'X') });
    return this;
  }

  /** A bet for each box from box 1; 0 leaves a box as it is. */
  bet(...amounts) {
    amounts.forEach((amount, at) => amount && this.send('set-bet', { box: at + 1, amount }));
    return this;
  }

  change(settings) {
    return this.send('change-settings', { settings });
  }

  get dealerView() {
    return dealerView(this.writer);
  }

  get projectorView() {
    return projectorView(this.writer);
  }

  get evening() {
    return this.dealerView.evening;
  }

  get felt() {
    return this.evening.felt;
  }

  /** The evening and the table as the database has them, secrets and all. */
  get stored() {
    return this.store.load(this.evening.id);
  }

  get standings() {
    return this.totals(this.evening.id);
  }

  totals(eveningId) {
    return this.writer.read(eveningId, totalsIn);
  }

  box(number) {
    return this.felt.boxes[number - 1];
  }

  controls(number) {
    return this.evening.controls.boxes[number - 1];
  }

  guest(name) {
    return this.standings.find((each) => each.name === name);
  }

  /** A command that names a guest, who is given here by name. */
  serve(name, type, fields = {}) {
    return this.send(type, { guest: this.guest(name).id, ...fields });
  }

  edit(name, changes) {
    return this.serve(name, 'edit-guest', { changes });
  }

  /** `guests` are the prizes for first place onwards. */
  plan({ guests = [], ...plan }) {
    guests.forEach((name, at) => this.plan({ prize: { of: 'guests', place: at + 1, name } }));
    return this.send('plan-prizes', { plan });
  }

  /** Answers one of the dealer's questions. */
  ask(type, fields) {
    return this.writer.answer({ type, ...fields });
  }

  /** Each hand of a box, as "8S 3D". */
  hands(number) {
    return this.box(number).hands.map(({ cards }) => cards.join(' '));
  }

  /** Every row of every table, to show that something changed nothing. */
  dump() {
    const tables = this.database.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`);
    return tables
      .pluck()
      .all()
      .map((name) => [name, this.database.prepare(`SELECT * FROM ${name}`).all()]);
  }
}

/** "Check the books", on a casino's own connection. */
export const auditOf = (casino) =>
  checkBooks(booksReader(casino.database)(casino.stored), FEATURES);
