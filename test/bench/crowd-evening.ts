// The usual evening with a thousand more guests, who play for chips from their phones.
import { seededDice } from '../support/dice.ts';
import { CrowdRounds } from './crowd-rounds.ts';
import { PHONES } from './crowd.ts';
import { casinoAfter } from './evenings.ts';

export class CrowdEvening {
  casino = casinoAfter('usual');
  #rounds;

  constructor() {
    const known = new Set(this.#evening.guests.all().map(({ id }) => id));
    this.casino.send('import-guests', {
      guests: Array.from({ length: PHONES }, (_, at) => ({
        name: `Phone${at} Holder${7 * at}`,
        team: null,
      })),
    });
    this.guests = this.#evening.guests.all().flatMap(({ id }) => (known.has(id) ? [] : id));
    this.#rounds = new CrowdRounds(this.casino, this.guests, seededDice(7));
    // So that nobody runs out in 300 rounds.
    for (const guest of [...this.guests, ...this.#evening.table.seats.map((seat) => seat.guest)])
      this.#rounds.send('top-up', { guest, amount: 50_000 });
    this.casino.send('change-phones', { phones: { mode: 'chips' } });
    this.casino.writer.applyOwn({ type: 'give-codes' });
  }

  get id() {
    return this.#evening.id;
  }

  get codes() {
    const guests = new Set(this.guests);
    return [...this.#evening.crowd.codes].flatMap(([code, id]) => (guests.has(id) ? code : []));
  }

  get database() {
    return this.casino.database.serialize();
  }

  /** The games take turns, five rounds each, and the seven boxes come last. */
  play(rounds) {
    for (let round = 0; round < rounds; round++)
      this.#rounds.forChips(round % 10 < 5 ? 'room-round' : 'boxes');
    return this;
  }

  get #evening() {
    return this.casino.writer.evening;
  }
}
