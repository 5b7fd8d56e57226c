// What the money must come to, from the commands that one laptop has heard of. Like `model.ts`, whose
// events it shares, it imports nothing of the app's and adds up afresh each time.
import assert from 'node:assert/strict';

const MINOR_UNITS = { GBP: 100, JPY: 1, KWD: 1000 };
const CAUSE_PARTS = ['on', 'currency', 'pounds', 'countsPledges'];
const WAYS = { cash: 'Cash', card: 'Card', transfer: 'Bank transfer', cheque: 'Cheque' };

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const lowestId = (events) => events.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0];
const isChosenFirst = (events) =>
  events.every(({ isDefault }) => isDefault)
    ? events
    : events.filter(({ isDefault }) => !isDefault);
const standing = (events, narrow = (all) => all) =>
  lowestId(narrow(events.filter(({ id }) => !events.some(({ saw }) => saw.has(id)))));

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

  /** Each part of the cause is set by itself. An amount reads as it was typed, in any currency. */
  get #setUp() {
    const { pounds = 0, ...parts } = Object.fromEntries(
      CAUSE_PARTS.map((part) => [part, standing(this.#all('cause', part), isChosenFirst)?.value]),
    );
    return {
      ...parts,
      opening: pounds && Math.max(1, Math.round(pounds * MINOR_UNITS[parts.currency])),
    };
  }

  get cause() {
    const cause = this.#setUp;
    return cause.on || this.donations.some(({ reversed }) => !reversed) ? cause : undefined;
  }

  #setCause({ id, currency, cause = { on: true, currency, opening: 0, countsPledges: false } }) {
    const was = this.#setUp;
    const unit = MINOR_UNITS[cause.currency ?? was.currency];
    const rounded = (pounds) => pounds && Math.max(1, Math.round(pounds * unit)) / unit;
    const before = { ...was, pounds: was.opening && was.opening / MINOR_UNITS[was.currency] };
    const now = {
      ...before,
      ...cause,
      on: cause.on ?? true,
      pounds: 'opening' in cause ? cause.opening / unit : rounded(before.pounds),
    };
    for (const part of CAUSE_PARTS) {
      const isDefault = !was.currency && part !== 'currency';
      if (!was.currency || now[part] !== before[part])
        this.#add('cause', `${id} ${part}`, part, { value: now[part], isDefault });
    }
  }

  /** `inHand` gives a guest's chips in hand before the command. */
  applied(command, laptop, inHand) {
    const { id, type, donation, way, amount } = command;
    if (type === 'raise-money' || type === 'change-cause') this.#setCause(command);
    if (type === 'donate') this.#add('donation', id, undefined, { ...command, laptop });
    if (type === 'count-cash')
      this.#add('count', id, command.laptop, { amount, currency: this.cause.currency });
    if (type === 'donate' && command.named)
      this.#add('wish', `${id} wish`, undefined, { of: id, agrees: true });
    if (!donation) return;
    const given = this.donations.find((each) => each.id === donation);
    if (type === 'pay-pledge') {
      // Once a tin has been counted or locked away, nobody puts more in it.
      const isCounted = standing(this.#all('count', laptop))?.currency === given.currency;
      const tin = command.evening || isCounted ? null : laptop;
      this.#add('payment', id, donation, { way, laptop: tin, amount: amount ?? given.owed });
    }
    if (type === 'take-back-payment')
      this.#add('unpaid', `${command.payment} unpaid`, command.payment, {});
    if (type === 'correct-way') this.#add('way', id, donation, { way });
    // A gift from nobody in particular has no donor to have a wish.
 if (type === 'describe-donation' && 'named' in command.details && (given.guest || given.sponsor))
      this.#add('wish', id, undefined, { of: donation, agrees: command.details.named });
    if (type !== 'reverse-donation' && type !== 'correct-donor') return;
    const { guest, chips } = given;
    const back =
      !guest || command.chips === 'keep' ? 0 : Math.min(chips, Math.max(0, inHand(guest)));
    if (type === 'reverse-donation') this.#add('refund', `${donation} ${back}`, donation, { back });
    else this.#add('donor', id, donation, { ...command, wrong: guest, spent: chips - back });
  }

  get payments() {
    return [...this.events.values()]
      .filter(({ kind }) => kind === 'payment')
      .map(({ id, about }) => ({ id, donation: about }));
  }

  /** Every donation, as it now stands. `money` is where it is, and `held` who has its chips. */
  get donations() {
    return this.#all('donation').map((given) => {
      const { id, amount, chips, laptop } = given;
      const refund = lowestId(this.#all('refund', id));
      const { way } = standing(this.#all('way', id)) ?? given;
      const moves = this.#all('donor', id);
      const { guest, sponsor } = standing(moves) ?? given;
      const paid = this.#all('payment', id).filter((it) => this.#all('unpaid', it.id).length === 0);
      const received = [...(way === 'pledge' ? [] : [{ way, laptop, amount }]), ...paid];
      const owed = amount - sum(received.map((it) => it.amount));
      const held = new Map();
      for (const [wrong, theirs] of Map.groupBy(moves, (move) => move.wrong))
        held.set(wrong, standing(theirs).spent);
      held.set(guest, chips - (refund?.back ?? 0));
      return {
        ...{ ...given, guest, sponsor, owed, held, reversed: Boolean(refund) },
        money: refund ? [] : [...received, { way: 'pledge', laptop, amount: owed }],
        ...(refund && { amount: 0, tickets: 0 }),
      };
    });
  }

  bought(what, person) {
    const { donations } = this;
    if (what === 'tickets')
      return sum(donations.filter(({ guest }) => person.has(guest)).map((it) => it.tickets));
    return sum(
      donations.flatMap(({ held }) =>
        [...held].map(([guest, chips]) => (person.has(guest) ? chips : 0)),
      ),
    );
  }

  /** By "laptop currency way", leaving out what comes to nothing. */
  get takings() {
    const all = this.donations.flatMap(({ money, currency }) =>
      money.map((it) => ({ ...it, currency })),
    );
    const groups = Map.groupBy(all, (it) => `${it.laptop} ${it.currency} ${it.way}`);
    const sums = [...groups].map(([key, some]) => [key, sum(some.map(({ amount }) => amount))]);
    return Object.fromEntries(sums.filter(([, amount]) => amount));
  }

  /** Nobody has given more than they pledged, however often it was entered. */
  get total() {
    if (!this.cause) return undefined;
    const { opening, currency, countsPledges } = this.cause;
    const counted = this.donations.filter((it) => it.currency === currency && !it.reversed);
    return (
      opening +
      sum(counted.map(({ amount, owed }) => amount - (countsPledges ? 0 : Math.max(0, owed))))
    );
  }

  /** Nobody is named who did not agree, nor whose refusal was not overruled by somebody who had heard it. */
  checkConsent(rows, personOf) {
    const { donations } = this;
    for (const { id } of rows.filter(({ named }) => named)) {
      const { guest, sponsor } = donations.find((each) => each.id === id);
      const isTheirs = (each) =>
        guest ? personOf(guest).has(each.guest) : each.sponsor === sponsor;
      const wishes = this.#all('wish').filter(({ of }) =>
        donations.some((it) => it.id === of && isTheirs(it)),
      );
      const refusals = wishes.filter(({ agrees }) => !agrees);
      assert.ok(
        wishes.some(
          ({ agrees, saw }) => agrees && refusals.every((refusal) => saw.has(refusal.id)),
        ),
        'a donor is thanked against their wish',
      );
    }
  }

  checkCashingUp(boxes) {
    const shown = boxes.flatMap((box) =>
      [...Object.keys(WAYS), 'pledge'].map((way) => [
        `${box.laptop} ${box.currency.code} ${way}`,
        box[way === 'pledge' ? 'pledged' : way],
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
      for (const [way, column] of Object.entries(WAYS))
        count(`${row.Laptop || null} ${row.Currency} ${way}`, minor(row, column));
      for (const what of ['Chips', 'Tickets']) count(what, Number(row[what] ?? 0));
    }
    const expect = (key, amount) => (due[key] = (due[key] ?? 0) + amount);
    expect(`${this.cause.currency} amount`, this.cause.opening);
    for (const { currency, money, amount, held, tickets } of this.donations) {
      expect(`${currency} amount`, amount);
      for (const { way, laptop, amount: part } of money)
        expect(way === 'pledge' ? `${currency} pledge` : `${laptop} ${currency} ${way}`, part);
      expect('Chips', sum([...held.values()]));
      expect('Tickets', tickets);
    }
    const some = (sums) => Object.fromEntries(Object.entries(sums).filter(([, amount]) => amount));
    assert.deepEqual(some(listed), some(due), 'the treasurer’s list is not the model’s');
  }
}
