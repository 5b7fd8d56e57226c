// The app without its windows: the real pit on real SQLite, with a clock and dice that repeat.
import { randomUUID } from 'node:crypto';
import { PRESETS } from '../../electron/blackjack/rules.ts';
import { answersTurn } from '../../electron/contract/answers-turn.ts';
import { DEFAULT_SETTINGS } from '../../electron/session/evening.ts';
import { Pit } from '../../electron/session/pit.ts';
import { openDatabase } from '../../electron/storage/database.ts';
import { sqliteStore } from '../../electron/storage/sqlite-store.ts';
import { seededDice, throwsFor } from './dice.ts';

export class Casino {
  constructor({ file = ':memory:', seed = 1 } = {}) {
    const dice = seededDice(seed);
    const hex = (digits) => Array.from({ length: digits }, () => dice(16).toString(16)).join('');
    let clock = Date.UTC(2026, 11, 12, 19, 30);
    this.throws = [];
    this.world = {
      now: () => (clock += 1000),
      newId: () => `${hex(8)}-${hex(4)}-4${hex(3)}-8${hex(3)}-${hex(12)}`,
      randomBelow: (limit) => this.throws.shift() ?? dice(limit),
    };
    this.database = openDatabase(file);
    this.store = sqliteStore(this.database);
    this.restart();
  }

  /** Forgets everything that is not in the database. */
  restart() {
    this.pit = new Pit(this.store, this.world);
    return this;
  }

  /** Opens an evening whose shoe starts with `cards`, and seats `guests` from box 1. */
  open({ cards = '', guests = [], preset = 'fun-casino', rules = {}, ...rest } = {}) {
    const settings = { ...DEFAULT_SETTINGS, ...rest, rules: { ...PRESETS[preset], ...rules } };
    if (cards) this.throws = throwsFor(cards.trim().split(/\s+/), settings.rules.decks);
    this.press('start-session', { settings });
    guests.forEach((name, at) => name && this.press('seat-walk-in', { box: at + 1, name }));
    return this;
  }

  command(type, fields = {}) {
    const turn = answersTurn(type) ? { turn: this.session?.turn ?? 0 } : {};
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
    return this.pit.totals(this.session.id).standings;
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
