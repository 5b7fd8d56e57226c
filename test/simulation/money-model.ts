// What the money must come to, from the commands that one laptop has heard of. Like `model.ts`, whose
// events it shares, it imports nothing of the app's and adds up afresh each time.
import assert from 'node:assert/strict';

const MINOR_UNITS = { GBP: 100, JPY: 1, KWD: 1000 };
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const lowestId = (events) => events.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0];
const standing = (events) =>
  lowestId(events.filter(({ id }) => !events.some(({ saw }) => saw.has(id))));

export class MoneyModel {
  constructor(events) {
    this.events = events;
  }

  #all(kind, about) {
    return [...this.events.values()].filter((it) => it.kind === kind && it.about === about);
  }

  #add(kind, id, about, fields) {
    const saw = new Set(this.#all(kind, about).map((event) => event.id));
    this.events.set(id, { kind, id, about, saw, ...fields });
  }

  get cause() {
    const cause = standing(this.#all('cause'));
    return cause?.on || this.#all('donation').length > 0 ? cause : undefined;
  }

  /** `inHand` gives a guest's chips in hand before the command. */
  applied(command, laptop, inHand) {
    const { id, type, donation, way, amount } = command;
    if (type === 'raise-money')
      this.#add('cause', id, undefined, { on: true, currency: command.currency, opening: 0 });
    if (type === 'change-cause') {
      const was = standing(this.#all('cause'));
      const { currency = was.currency, countsPledges = was.countsPledges } = command.cause;
      const scaled = (was.opening * MINOR_UNITS[currency]) / MINOR_UNITS[was.currency];
      const { opening = was.opening && Math.max(1, Math.round(scaled)), on = true } = command.cause;
      this.#add('cause', id, undefined, { on, currency, countsPledges, opening });
    }
    if (type === 'donate') this.#add('donation', id, undefined, { ...command, laptop });
    if (type === 'pay-pledge') this.#add('payment', id, donation, { way, laptop });
    if (type === 'count-cash')
      this.#add('count', id, command.laptop, { amount, currency: this.cause.currency });
    if (type === 'reverse-donation') {
      const { guest, chips } = this.events.get(donation);
      const back =
        !guest || command.chips === 'keep' ? 0 : Math.min(chips, Math.max(0, inHand(guest)));
      this.#add('refund', `${donation} ${back}`, donation, { back });
    }
  }

  /** Every donation, as it now stands. */
  get donations() {
    return this.#all('donation').map((given) => {
      const refund = lowestId(this.#all('refund', given.id));
      const paid = standing(this.#all('payment', given.id));
      return {
        ...given,
        ...(paid?.way && { way: paid.way, laptop: paid.laptop }),
        ...(refund && { amount: 0, tickets: 0, chips: given.chips - refund.back }),
      };
    });
  }

  bought(what, person) {
    return sum(this.donations.filter(({ guest }) => person.has(guest)).map((it) => it[what]));
  }

  /** By "laptop currency way", leaving out what comes to nothing. */
  get takings() {
    const groups = Map.groupBy(this.donations, (it) => `${it.laptop} ${it.currency} ${it.way}`);
    const sums = [...groups].map(([key, all]) => [key, sum(all.map(({ amount }) => amount))]);
    return Object.fromEntries(sums.filter(([, amount]) => amount));
  }

  get total() {
    if (!this.cause) return undefined;
    const { opening, currency, countsPledges } = this.cause;
    const counts = (it) => it.currency === currency && (countsPledges || it.way !== 'pledge');
    return opening + sum(this.donations.filter(counts).map(({ amount }) => amount));
  }

  checkCashingUp(boxes) {
    const shown = boxes.flatMap(({ laptop, currency: { code }, cash, card, pledged }) =>
      Object.entries({ cash, card, pledge: pledged }).map(([way, amount]) => [
        `${laptop} ${code} ${way}`,
        amount,
      ]),
    );
    assert.deepEqual(
      Object.fromEntries(shown.filter(([, amount]) => amount)),
      this.takings,
      'cashing up is not the model’s',
    );
    for (const { laptop, currency, counted } of boxes) {
      const count = standing(this.#all('count', laptop));
      assert.equal(counted, count?.currency === currency.code ? count.amount : null);
    }
  }

  /** An export's rows, by heading, with amounts in pounds and not pence. */
  checkList(rows) {
    const minor = (row, column) => Math.round(Number(row[column] ?? 0) * MINOR_UNITS[row.Currency]);
    const listed = {};
    const count = (key, amount) => (listed[key] = (listed[key] ?? 0) + amount);
    const due = {};
    for (const row of rows) {
      count(`${row.Currency} amount`, minor(row, 'Amount'));
      count(`${row.Currency} pledge`, minor(row, 'Owed'));
      for (const way of ['Cash', 'Card'])
        count(`${row.Laptop} ${row.Currency} ${way.toLowerCase()}`, minor(row, way));
      for (const what of ['Chips', 'Tickets']) count(what, Number(row[what] ?? 0));
    }
    const expect = (key, amount) => (due[key] = (due[key] ?? 0) + amount);
    expect(`${this.cause.currency} amount`, this.cause.opening);
    for (const { laptop, currency, way, amount, chips, tickets } of this.donations) {
      expect(`${currency} amount`, amount);
      expect(way === 'pledge' ? `${currency} pledge` : `${laptop} ${currency} ${way}`, amount);
      expect('Chips', chips);
      expect('Tickets', tickets);
    }
    const some = (sums) => Object.fromEntries(Object.entries(sums).filter(([, amount]) => amount));
    assert.deepEqual(some(listed), some(due), 'the treasurer’s list is not the model’s');
  }
}
