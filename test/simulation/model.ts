// What one laptop has seen of an evening, and what each guest must then have. It is told what was
// sent and what the felt showed. It imports nothing of the app's, keeps no ledger, and adds up afresh each time.
import assert from 'node:assert/strict';
import { MoneyModel } from './money-model.ts';

const SIGNS = {
  'top-up': 1,
  'take-back-top-up': -1,
  'chips-in': 1,
  'chips-out': -1,
  adjust: 1,
  'put-right': 1,
};
const isCount = ({ type }) => type === 'final-count' || type === 'cash-out';
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const lowestId = (events) => events.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0];
const unseen = (events) => events.filter(({ id }) => !events.some(({ saw }) => saw.has(id)));

/** `crowd` is what `stakes-model.ts` says that phones won. In a room round or a spin, which has a `run`, that is everybody. */
const resultOn = ({ boxes, dealer }, crowd) => ({
  isSpin: Boolean(crowd?.isSpin),
  nets: [
    ...(crowd?.nets ?? []),
    ...(crowd?.run ? [] : boxes).flatMap(({ guest, net, backers }) =>
      net === null ? [] : [[guest.id, net], ...backers.map((backer) => [backer.id, backer.net])],
    ),
  ],
  shown: JSON.stringify([dealer, boxes.map(({ hands, insurance }) => [hands, insurance]), crowd]),
});

export class Model {
  /** Whatever passes between laptops, by id. */
  events = new Map();
  /** This laptop's own table. */
  table = { round: null, result: null, paid: null, final: false, cardsOut: false };

  #sorted;

  constructor(startingChips) {
    this.startingChips = startingChips;
  }

  get money() {
    return new MoneyModel(this.events);
  }

  /** As a backup or a saved file holds it. */
  copy({ withTable = true } = {}) {
    const copy = new Model(this.startingChips);
    copy.events = new Map(this.events);
    if (withTable) copy.table = { ...this.table };
    return copy;
  }

  merge(other) {
    for (const [id, event] of other.events) this.events.set(id, event);
  }

  #all(kind) {
    // Events are only ever added, so their number says whether these are still all of them.
    if (this.#sorted?.size !== this.events.size)
      this.#sorted = {
        size: this.events.size,
        byKind: Map.groupBy(this.events.values(), (it) => it.kind),
      };
    return this.#sorted.byKind.get(kind) ?? [];
  }

  #add(event) {
    this.events.set(event.id, event);
  }

  /** The ids that have turned out to be one person. */
  personOf(guest) {
    const [ids, duplicates] = [new Set([guest]), this.#all('duplicate')];
    for (const id of ids)
      for (const { pair } of duplicates)
        if (pair.includes(id)) pair.forEach((each) => ids.add(each));
    return ids;
  }

  #entriesOf(guest) {
    const person = this.personOf(guest);
    return this.#all('entry').filter((entry) => person.has(entry.guest));
  }

  /** After a command that was accepted. `offered` is what the host had to choose between. */
  applied(command, felt, offered) {
    const { id, type, guest } = command;
    if (type in SIGNS || isCount(command)) {
      const amount = command.way === 'take' ? -command.amount : command.amount;
      const saw = new Set(this.#entriesOf(guest).map((entry) => entry.id));
      this.#add({ kind: 'entry', id, type, guest, amount, saw });
    }
    if (type === 'choose' && this.events.has(offered[0])) {
      const saw = new Set(offered.flatMap((rival) => [rival, ...this.events.get(rival).saw]));
      const chosen = command.choice === 'together' ? offered : [command.choice];
      const amount = sum(chosen.map((rival) => this.events.get(rival).amount));
      this.#add({ ...this.events.get(chosen[0]), id, type: 'final-count', amount, saw });
    }
    // Two laptops' reversals of one entry are one.
    if (type === 'reverse')
      this.#add({ kind: 'reversal', id: `${command.entry} reversed`, of: command.entry });
    if (type === 'merge-guests')
      this.#add({ kind: 'duplicate', id, pair: [guest, command.duplicate] });
    if (type === 'match-name' || type === 'claim-card')
      this.#add({ kind: 'duplicate', id, pair: [guest, command.typed] });
    if (type === 'remove-name') this.#add({ kind: 'name-removed', id, guest });
    if (felt) this.#watchTheFelt(command, felt);
  }

  #watchTheFelt({ id, type }, felt) {
    const { table } = this;
    const hadCardsOut = table.cardsOut;
    table.cardsOut = felt.phase !== 'betting';
    if (type === 'start-final') table.final = true;
    if (type === 'end-final' || type === 'drop-final') table.final = false;
    if (table.final) return;
    if (type === 'deal') Object.assign(table, { round: id, paid: null });

    if (felt.phase === 'results') {
      // An undone void pays what it took back, even to a guest who has since left the felt.
      if (!table.paid)
        this.#finish(id, type === 'undo' ? table.result : resultOn(felt, table.crowd));
    } else if (table.cardsOut || type === 'void-round' || (type === 'undo' && hadCardsOut)) {
      const same = ({ round, shown }) => round === table.round && shown === table.paid;
      const of = this.#all('finish').filter(same);
      if (table.paid) this.#add({ kind: 'take-back', id, of: of.map((finish) => finish.id) });
      table.paid = null;
    }
  }

  #finish(id, result) {
    const saw = new Set(this.#all('finish').map((finish) => finish.id));
    this.#add({ kind: 'finish', id, round: this.table.round, ...result, saw });
    Object.assign(this.table, { result, paid: result.shown });
  }

  /** A round counts once: its latest finish that was not taken back, or else the lowest id. */
  get finishes() {
    const takenBack = new Set(this.#all('take-back').flatMap(({ of }) => of));
    const finishes = this.#all('finish').filter(({ id }) => !takenBack.has(id));
    return [...Map.groupBy(finishes, ({ round }) => round).values()].map((ofOneRound) =>
      lowestId(unseen(ofOneRound)),
    );
  }

  #atTheCashier(guest) {
    const reversed = new Set(this.#all('reversal').map(({ of }) => of));
    const entries = this.#entriesOf(guest).filter(({ id }) => !reversed.has(id));
    const total = (...types) =>
      sum(
        entries.filter(({ type }) => types.includes(type)).map((it) => SIGNS[it.type] * it.amount),
      );

    // A trip to the other games ends with a count, and the next starts when chips are taken out again.
    const counts = entries.filter(isCount);
    const outs = entries.filter(({ type }) => type === 'chips-out');
    const trips = new Map();
    const tripOf = (count) => {
      const ended = counts.filter(({ id }) =>
        outs.some((it) => it.saw.has(id) && count.saw.has(it.id)),
      );
      if (!trips.has(count)) trips.set(count, Math.max(0, ...ended.map((it) => tripOf(it) + 1)));
      return trips.get(count);
    };
    const ofChips = counts.filter(({ type, amount }) => type === 'final-count' || amount > 0);
    const counted = [...Map.groupBy(ofChips, tripOf).values()].flatMap((ofOneTrip) => {
      // Of guests who proved to be one, each who took chips out has a count of their own.
      const latest = unseen(ofOneTrip);
      const takers = latest.filter((count) => outs.some((out) => out.guest === count.guest));
      const whose = (count) => (takers.includes(count) ? count : lowestId(takers))?.guest;
      return [...Map.groupBy(latest, whose).values()].map(lowestId);
    });
    return (
      Math.max(0, total('top-up', 'take-back-top-up')) +
      this.money.bought('chips', this.personOf(guest)) +
      total('adjust', 'put-right', 'chips-in', 'chips-out') +
      sum(counted.map(({ amount }) => amount))
    );
  }

  /** A round that was put right is winnings. A gift of chips is not. */
  #putRight(guest) {
    const reversed = new Set(this.#all('reversal').map(({ of }) => of));
    const entries = this.#entriesOf(guest).filter(
      ({ id, type }) => type === 'put-right' && !reversed.has(id),
    );
    return sum(entries.map(({ amount }) => amount));
  }

  wasPutRight(guest) {
    return this.#entriesOf(guest).some(({ type }) => type === 'put-right');
  }

  /** In hand and on the felt. */
  chipsOf(guest, finishes = this.finishes) {
    const person = this.personOf(guest);
    const nets = finishes.flatMap(({ nets }) => nets.filter(([id]) => person.has(id)));
    return this.startingChips + sum(nets.map(([, net]) => net)) + this.#atTheCashier(guest);
  }

  /** Only bought tickets are known to it, so it says nothing of a raffle with others. */
  checkTickets(standings, raffle) {
    for (const { id, tickets, role, rank } of standings) {
      const bought = this.money.bought('tickets', this.personOf(id));
      if (role === 'staff')
        assert.deepEqual([tickets ?? 0, rank], [0, null], 'staff could win a prize');
      else if (raffle?.chipsPerTicket || raffle?.free) assert.ok(tickets >= bought);
      else assert.equal(tickets ?? 0, bought, 'a guest’s tickets are not the model’s');
    }
  }

  check(standings, felt) {
    assert.equal(Boolean(felt?.final), this.table.final, 'the final came or went by itself');
    const { finishes } = this;
    const nets = finishes.flatMap((finish) => finish.nets);
    const spun = finishes.flatMap((finish) => (finish.isSpin ? finish.nets : []));
    // A typed name that is removed keeps its chips, unseen, in case it is let in again.
    const known = [
      ...standings.map(({ id }) => id),
      ...this.#all('name-removed').map((it) => it.guest),
    ];
    const listed = new Set(known.flatMap((id) => [...this.personOf(id)]));
    for (const guest of new Set([
      ...nets.map(([id]) => id),
      ...this.#all('entry').map((it) => it.guest),
    ])) {
      const person = this.personOf(guest);
      const won = sum(nets.filter(([id]) => person.has(id)).map(([, net]) => net));
      assert.ok(
        listed.has(guest) || won + this.#atTheCashier(guest) === 0,
        'a guest was removed with chips won or lost',
      );
    }
    for (const { id, name, finalChips, blackjackNet, rouletteNet } of standings) {
      const person = this.personOf(id);
      const won = sum(nets.filter(([guest]) => person.has(guest)).map(([, net]) => net));
      const due = this.startingChips + won + this.#atTheCashier(id);
      assert.equal(finalChips, due, `${name} has ${finalChips} chips, and the model says ${due}`);
      assert.equal(
        blackjackNet + rouletteNet,
        won + this.#putRight(id),
        `${name}’s winnings are not the model’s`,
      );
      if (this.wasPutRight(id)) continue;
      const atTheWheel = sum(spun.filter(([guest]) => person.has(guest)).map(([, net]) => net));
      assert.equal(rouletteNet, atTheWheel, `${name}’s roulette winnings are not the model’s`);
    }
  }
}
