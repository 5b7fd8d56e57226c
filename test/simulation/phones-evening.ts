// The simulated evening, with phones at the main laptop that tap at any moment.
import assert from 'node:assert/strict';
import { codeOf } from '../../electron/features/crowd/crowd.ts';
import { bestOf, PhoneRoom, SETTLED_MS } from '../support/phone-room.ts';
import { CrowdModel } from './crowd-model.ts';
import { inScratchFolder, noCounts, SimulatedEvening } from './evening.ts';

const PHONES = 5;

export const noPhoneCounts = () => ({
  ...noCounts(),
  ...{ backs: 0, votes: 0, lateTaps: 0, queued: 0, marks: 0, pointsChecked: 0 },
});

function bestAt({ vote, boxes }) {
  const { cards } = boxes[vote.box - 1].hands.find(({ toPlay }) => toPlay);
  return bestOf(cards, vote.moves);
}

class PhonesEvening extends SimulatedEvening {
  crowd = new CrowdModel();
  room = new PhoneRoom();
  /** Each phone's secret, and whose it is. */
  secrets = [];

  constructor(seed, folder) {
    super(seed, folder);
    Object.assign(this.counts, noPhoneCounts());
  }

  get evening() {
    return this.laptops[0].casino.writer.evening;
  }

  hostSends(type, fields) {
    this.laptops[0].check();
    return this.laptops[0].send(this.laptops[0].command(type, fields)).ok;
  }

  follow() {
    const [laptop] = this.laptops;
    this.room.casino = laptop.casino;
    if (this.room.follow() || !this.room.phones) this.crowd.restart(laptop.model);
    laptop.onApplied = (command, tableBefore) => {
      const { casino, model } = laptop;
      if (casino.writer.evening)
        this.crowd.applied(model, command, casino.felt, tableBefore?.redeal);
      this.follow();
    };
  }

  /** Two are guests, and the rest type a name. */
  async connect(phone) {
    const { room, secrets } = this;
    const isHandedOn = phone === 0 && this.dice(10) === 0;
    if (
      secrets[phone] &&
      !isHandedOn &&
      room.tap(phone, 'hello', { secret: secrets[phone].secret }).ok
    )
      return;
    if (phone >= 2) {
      const secret = (await room.tap(phone, 'name', { name: `Typed ${phone}` })).value;
      return (secrets[phone] = { secret, id: playerIdOf(secret) });
    }
    const id = this.pick(this.laptops[0].guestIds);
    assert.ok(this.hostSends('give-code', { guest: id, replace: false }));
    secrets[phone] = { secret: codeOf(this.evening, id), id };
    assert.ok(room.tap(phone, 'hello', { secret: secrets[phone].secret }).ok);
  }

  async tap(phone) {
    const { room, crowd, counts } = this;
    await this.connect(phone);
    const player = this.evening.guests.idOf(this.secrets[phone].id);
    const { vote } = room.room.table;
    const box = 1 + this.dice(5);
    if (vote && this.dice(5) > 0) {
      const move = this.pick([bestAt(room.room.table), ...vote.moves]);
      const { ok } = room.vote(phone, move, vote.key);
      if (ok) crowd.vote(player, move);
      counts[ok ? 'votes' : 'lateTaps']++;
    } else if (phone < 2 && this.dice(2) === 0) {
      counts.queued += Number((await room.tap(phone, 'queue', { join: this.dice(3) > 0 })).ok);
    } else if (room.back(phone, box).ok) {
      crowd.back(player, box);
      counts.backs++;
    }
  }

  checkPhones() {
    const { casino, model } = this.laptops[0];
    for (const [phone, { name, removed, points }] of this.room.own) {
      if (!name || removed) continue;
      const due = this.crowd.pointsOf(model, this.secrets[phone].id);
      assert.equal(points, due, `phone ${phone} has ${points} points, and the model says ${due}`);
      this.counts.pointsChecked += Number(points > 0);
    }
    const shownOf = ({ dealer, boxes }) => [
      dealer.cards,
      boxes.map(({ hands, net }) => [hands.map(({ cards }) => cards), net]),
    ];
    assert.deepEqual(shownOf(this.room.room.table), shownOf(casino.felt));
  }

  async stepWithPhones() {
    const { room } = this;
    this.follow();
    if (!this.evening.crowd.on) this.hostSends('change-phones', { phones: { mode: 'points' } });
    if (!room.room) await room.pass(0);
    this.laptops[0].check();
    this.step();
    this.follow();
    // In the same instant as the dealer's press.
    if (room.room && this.dice(3) === 0) await this.tap(this.dice(PHONES));
    const hasSettled = this.dice(3) > 0;
    await room.pass(hasSettled ? SETTLED_MS : 300);
    if (!room.room) return;
    if (room.phones.shown.vote) this.crowd.best = bestAt(room.phones.shown);
    if (hasSettled) this.checkPhones();
    for (let taps = this.dice(4); taps > 0; taps--) await this.tap(this.dice(PHONES));
    if (this.dice(40) === 0) {
      const players = [this.secrets[2 + this.dice(PHONES - 2)]?.id ?? ''];
      const mark = this.pick(['accepted', 'accepted', 'accepted', 'removed']);
      this.counts.marks += Number(this.hostSends('mark-players', { players, mark }));
    }
    const sent = JSON.stringify(room.sent.splice(0));
    for (const secret of [...this.evening.crowd.codes.keys(), ...this.laptops[0].guestIds])
      assert.ok(!sent.includes(secret), 'a phone was sent a code or a guest’s id');
    assert.deepEqual(room.faults, []);
  }
}

/** Gives its counts, or throws with the seed and step that went wrong. */
export async function simulatePhonesEvening(seed, steps) {
  using run = inScratchFolder(`Phones’ seed`, seed);
  try {
    run.evening = new PhonesEvening(seed, run.folder);
    for (; run.step < steps; run.step++) await run.evening.stepWithPhones();
    run.evening.settleUp();
    return run.evening.counts;
  } catch (error) {
    throw run.failure(error);
  }
}
