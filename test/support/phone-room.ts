// The phones' part of the app on a casino's evening, with a clock of its own and no network.
import { Phones } from '../../electron/app/phones/phones.ts';
import { CODE_LENGTH, CODE_LETTERS } from '../../electron/contract/crowd/codes.ts';
import { phoneRequestSchema } from '../../electron/contract/crowd/phone-requests.ts';
import { codeOf } from '../../electron/features/crowd/crowd.ts';
import { Clock } from '../simulation/faulty-network.ts';
import { seededWorld } from './dice.ts';
import { GameClock } from '../../electron/app/game-clock.ts';

/** Longer than any deal, and the second's news that follows it. */
export const SETTLED_MS = 15_000;

/** Stands in for the odds, which have tests of their own. */
export const bestOf = (cards, moves) => moves[cards.length % moves.length];

export class PhoneRoom {
  clock = new Clock();
  faults = [];
  /** All that has gone to any phone. */
  sent = [];
  room = null;
  own = new Map();
  phones = null;
  /** Each connection's code. */
  codes = new Map();

  constructor(casino) {
    this.casino = casino;
  }

  /** As the app does after any change. Gives whether the phones had to begin again. */
  follow() {
    const { writer } = this.casino;
    const hasEnded =
      this.phones !== null && (!this.phones.evening || this.phones.writer !== writer);
    if (hasEnded) {
      void this.phones.stop();
      this.gameClock.stop();
      [this.phones, this.room, this.own] = [null, null, new Map()];
    }
    if (writer.evening && writer.evening.crowd.mode !== 'off')
      this.phones ??= new Phones(writer, this.#context);
    this.gameClock.follow();
    this.phones?.follow();
    return hasEnded;
  }

  gameClock = new GameClock({
    shownWriter: () => this.casino.writer,
    guestsPresent: () => this.phones?.guestsPresent ?? [],
    press: async (command) => this.#apply(command),
    now: () => this.clock.now,
    after: (ms, work) => this.clock.after(ms, work),
    afterShowing: (ms, work) => this.clock.after(ms, work),
  });

  #apply(command) {
    const reply = this.casino.apply(command);
    this.follow();
    return reply;
  }

  get #context() {
    const fail = (line) => this.faults.push(line);
    return {
      log: { info() {}, warn: fail, error: fail },
      uptime: () => this.clock.now,
      now: () => this.clock.now,
      after: (ms, work) => this.clock.after(ms, work),
      afterShowing: (ms, work) => this.clock.after(ms, work),
      oddsService: { advice: async (_, { cards, moves }) => ({ hint: bestOf(cards, moves) }) },
      phoneNetwork: () => ({
        listen: async () => ({ address: 'http://127.0.0.1:7800/', reach: 'reached' }),
        async addCodes() {},
        showRooms: async ([[, room]]) => this.sent.push((this.room = room)),
        giveWay() {},
        showOwn: async (views) =>
          views.forEach(([connection, view]) =>
            this.sent.push(this.own.set(connection, JSON.parse(view)).get(connection)),
          ),
        async stop() {},
      }),
      send: async (command) => this.#apply(command),
      clock: () => this.gameClock.view,
      otherAddresses: () => [],
      choices: () => ({}),
      tellLaptops() {},
      publish() {},
    };
  }

  async pass(ms = SETTLED_MS) {
    this.follow();
    await this.clock.pass(ms, () => true);
    return this;
  }

  /** A dealer's commands, with time after each for the room to see it. */
  async play(commands) {
    for (const type of commands.split(' ')) {
      this.casino.send(type);
      await this.pass();
    }
  }

  /** Several phones' requests, which arrive together. Each is [connection, type, fields]. */
  tapTogether(taps, address = null) {
    return this.phones.host.hearPhones(
      taps.map(([connection, type, fields]) => ({
        connection,
        address,
        code: this.codes.get(connection) ?? '',
        request: phoneRequestSchema.parse({ type, ...fields }),
      })),
    );
  }

  /** Whatever it stores is stored at once. Gives a promise of the reply. */
  async tap(connection, type, fields, address) {
    return (await this.tapTogether([[connection, type, fields]], address))[0];
  }

  hangUp(connection) {
    return this.phones.host.hearPhones([{ connection, address: null, code: '', request: null }]);
  }

  bet(connection, box, amount, betting = this.room.game.betting) {
    return this.tap(connection, 'bet', { betting, box, amount });
  }

  answer(connection, answer, step = this.own.get(connection).play.question.step) {
    return this.tap(connection, 'answer', { step, answer });
  }

  async statement(connection, lines = 100) {
    return (await this.tap(connection, 'statement', { lines })).statement;
  }

  back(connection, box) {
    return this.tap(connection, 'back', { table: 1, box });
  }

  vote(connection, move, key = this.room.table.vote.key) {
    return this.tap(connection, 'vote', { table: 1, key, move });
  }

  /** By typing a name, on a phone that has just agreed a code. */
  join(name, { connection = name, address } = {}) {
    const { randomBelow } = seededWorld(this.codes.size + 1);
    this.codes.set(
      connection,
      Array.from(
        { length: CODE_LENGTH },
        () => CODE_LETTERS[randomBelow(CODE_LETTERS.length)],
      ).join(''),
    );
    return this.tap(connection, 'name', { name }, address);
  }

  arrive(connection, code) {
    this.codes.set(connection, code);
    return this.tap(connection, 'arrive');
  }

  codeOf(name, replace = false) {
    this.casino.serve(name, 'give-code', { replace });
    return codeOf(this.casino.writer.evening, this.casino.guest(name).id);
  }

  joinAs(name, connection = name) {
    return this.arrive(connection, this.codeOf(name));
  }

  points(...connections) {
    return connections.map((connection) => this.own.get(connection).points);
  }
}

export const withPhones = (casino, mode = 'points') =>
  casino.send('change-phones', { phones: { mode } });
export const phonesAt = (casino, mode) => new PhoneRoom(withPhones(casino, mode)).pass();

/** Phones for chips, with a listed guest on each. */
export async function phonesForChips(casino, ...names) {
  const listed = names.filter((name) => !casino.guest(name));
  if (listed.length > 0)
    casino.send('import-guests', { guests: listed.map((name) => ({ name, team: null })) });
  const room = await phonesAt(casino, 'chips');
  for (const name of names) await room.joinAs(name);
  return room;
}

/** A guest's chips in hand and on the felt, as the database has them. */
export function chipsOf(casino, name) {
  const { purse, felt } = casino.stored.guests.get(casino.guest(name).id).balances;
  return [purse, felt];
}
