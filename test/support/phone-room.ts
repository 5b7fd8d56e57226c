// The phones' part of the app on a casino's evening, with a clock of its own and no network.
import { Phones } from '../../electron/app/phones/phones.ts';
import { phoneRequestSchema } from '../../electron/contract/crowd/phone-requests.ts';
import { codeOf } from '../../electron/features/crowd/crowd.ts';
import { Clock } from '../simulation/faulty-network.ts';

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

  constructor(casino) {
    this.casino = casino;
  }

  /** As the app does after any change. Gives whether the phones had to begin again. */
  follow() {
    const { writer } = this.casino;
    const isOn = writer.evening?.crowd.on;
    const hasEnded = this.phones !== null && (!isOn || this.phones.writer !== writer);
    if (hasEnded) {
      void this.phones.stop();
      [this.phones, this.room, this.own] = [null, null, new Map()];
    }
    if (isOn) (this.phones ??= new Phones(writer, this.#context)).follow();
    return hasEnded;
  }

  get #context() {
    const fail = (line) => this.faults.push(line);
    return {
      log: { info() {}, warn: fail, error: fail },
      uptime: () => this.clock.now,
      after: (ms, work) => this.clock.after(ms, work),
      oddsService: { advice: async (_, { cards, moves }) => ({ hint: bestOf(cards, moves) }) },
      phoneNetwork: () => ({
        listen: async () => ({ address: 'http://127.0.0.1:7800/', reach: 'reached' }),
        showRooms: async ([[, room]]) => this.sent.push((this.room = room)),
        showOwn: async (views) =>
          views.forEach(([connection, view]) =>
            this.sent.push(this.own.set(connection, view).get(connection)),
          ),
        async stop() {},
      }),
      send: async (command) => this.casino.apply(command),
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

  /** Gives the reply, or for what is stored a promise of it. */
  tap(connection, type, fields) {
    const request = phoneRequestSchema.parse({ type, ...fields });
    return this.phones.host.hearPhones([{ connection, request }])[0];
  }

  back(connection, box) {
    return this.tap(connection, 'back', { table: 1, box });
  }

  vote(connection, move, key = this.room.table.vote.key) {
    return this.tap(connection, 'vote', { table: 1, key, move });
  }

  /** Gives the secret. */
  async join(name) {
    return (await this.tap(name, 'name', { name })).value;
  }

  codeOf(name, replace = false) {
    this.casino.serve(name, 'give-code', { replace });
    return codeOf(this.casino.writer.evening, this.casino.guest(name).id);
  }

  joinAs(name) {
    return this.tap(name, 'hello', { secret: this.codeOf(name) });
  }

  points(...connections) {
    return connections.map((connection) => this.own.get(connection).points);
  }
}

export const withPhones = (casino) => casino.send('change-phones', { phones: { on: true } });

export const phonesAt = (casino) => new PhoneRoom(withPhones(casino)).pass();
