// The app without its windows: the real pit on real SQLite, with a clock and dice that repeat.
import { randomUUID } from 'node:crypto';
import { PRESETS } from '../../electron/blackjack/rules.ts';
import { answersTurn } from '../../electron/contract/answers-turn.ts';
import { DEFAULT_SETTINGS } from '../../electron/session/evening.ts';
import { audit } from '../../electron/session/history/audit.ts';
import { Pit } from '../../electron/session/pit.ts';
import { booksReader } from '../../electron/storage/books.ts';
import { openDatabase } from '../../electron/storage/database.ts';
import { sqliteStore } from '../../electron/storage/sqlite-store.ts';
import { seededWorld, throwsFor } from './dice.ts';

export const NO_PIN = { admit() {} };

export class Casino {
  constructor({ file = ':memory:', seed = 1, world = seededWorld(seed) } = {}) {
    this.world = world;
    this.store = sqliteStore(() => (this.database = openDatabase(file)));
    this.restart();
  }

  /** Forgets everything that is not in the database. */
  restart() {
    this.pit = new Pit(this.store, this.world, NO_PIN);
    return this;
  }

  /** Opens an evening whose shoe starts with `cards`, and seats `guests` from box 1. */
  open({ cards = '', guests = [], preset = 'fun-casino', rules = {}, ...rest } = {}) {
    const settings = { ...DEFAULT_SETTINGS, ...rest, rules: { ...PRESETS[preset], ...rules } };
    if (cards) this.world.throws = throwsFor(cards.trim().split(/\s+/), settings.rules.decks);
    this.press('start-session', { settings });
    guests.forEach((name, at) => name && this.press('seat-walk-in', { box: at + 1, name }));
    return this;
  }

  command(type, fields = {}, session = this.session) {
    const turn = answersTurn(type) ? { turn: session?.turn ?? 0 } : {};
    return { id: randomUUID(), type, ...turn, ...fields };
  }

  attempt(type, fields) {
    return this.pit.press(this.command(type, fields));
  }

  press(type, fields) {
    const reply = this.attempt(type, fields);
    if (!reply.ok) throw new Error(`${type} was refused: ${reply.refusal.message}`);
    return this;
  }

  /** Presses that need no fields, by name: "deal split hit". */
  play(presses) {
    for (const type of presses.trim().split(/\s+/)) this.press(type);
    return this;
  }

  /** Keys real cards in. One with no suit is just its rank. */
  key(cards) {
    for (const card of cards.trim().split(/\s+/)) this.press('card', { card: card.padEnd(2, 'X') });
    return this;
  }

  /** A bet for each box from box 1; 0 leaves a box out. */
  bet(...amounts) {
    amounts.forEach((amount, at) => amount && this.press('set-bet', { box: at + 1, amount }));
    return this;
  }

  change({ rules = {}, ...rest }) {
    const { settings } = this.session;
    return { settings: { ...settings, ...rest, rules: { ...settings.rules, ...rules } } };
  }

  get session() {
    return this.pit.dealerView().session;
  }

  get felt() {
    return this.session.felt;
  }

  /** The evening as the database has it, secrets and all. */
  get stored() {
    return this.store.load(this.session.id);
  }

  get standings() {
    return this.pit.totals(this.session.id);
  }

  box(number) {
    return this.felt.boxes[number - 1];
  }

  controls(number) {
    return this.session.controls.boxes[number - 1];
  }

  guest(name) {
    return this.standings.find((each) => each.name === name);
  }

  /** A press that names a guest, who is given here by name. */
  serve(name, type, fields = {}) {
    return this.press(type, { guest: this.guest(name).id, ...fields });
  }

  plan(changes) {
    return this.press('plan-prizes', { plan: { ...this.session.plan, ...changes } });
  }

  /** Answers one of the dealer's questions. */
  ask(type, fields) {
    return this.pit.enquiries()[type](fields);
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
export const auditOf = (casino) => audit(booksReader(casino.database)(casino.stored));
