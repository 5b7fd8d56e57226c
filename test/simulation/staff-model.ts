// What a host would expect of the staff's work. It imports nothing of the app's: it is told what was acknowledged.
import assert from 'node:assert/strict';

const sum = (list, of) => list.reduce((total, each) => total + of(each), 0);
const WAYS = ['cash', 'card', 'pledge'];

function chipsGivenBy({ type, amount, chips }) {
  if (type === 'donate') return chips;
  if (type === 'chips-out') return -amount;
  return ['top-up', 'chips-in', 'final-count', 'cash-out'].includes(type) ? amount : 0;
}

const guestsOf = ({ guest, guests }) => guests ?? (guest ? [guest] : []);

export class StaffModel {
  /** By id: each command that was acknowledged, with the `worker` who sent it. */
  done = new Map();
  /** By id: the commands of which nobody could say. */
  inDoubt = new Map();
  /** What guests are waiting for a cashier about. */
  requests = [];

  constructor(startingChips, isAlone) {
    Object.assign(this, { startingChips, isAlone });
  }

  get all() {
    return [...this.done.values()];
  }

  /** The entries that nobody has taken back. */
  get standing() {
    const takenBack = new Set(this.all.map(({ entry, donation }) => entry ?? donation));
    return this.all.filter(({ id }) => !takenBack.has(id));
  }

  acknowledge(worker, command) {
    if (this.done.has(command.id)) return;
    this.inDoubt.delete(command.id);
    this.done.set(command.id, { ...command, worker });
    const { type, guest, wish, amount, id } = command;
    const theirs = (each) => each.guest === guest && each.wish === wish;
    if (type === 'ask-cashier' && this.requests.some((it) => theirs(it) && it.amount === amount))
      return;
    if (type === 'ask-cashier' || type === 'withdraw-request') this.#strike(theirs);
    if (type === 'ask-cashier') this.requests.push({ id, guest, wish, amount });
    if (type === 'drop-request') this.#strike((it) => it.id === command.request);
    if (type === 'donate') this.done.get(id).settled = this.#strike((it) => isPaidBy(it, command));
    const slip = type === 'reverse-donation' && worker.job === 'desk';
    const { settled } = (slip && this.done.get(command.donation)) || {};
    if (
      settled &&
      !this.requests.some((it) => it.guest === settled.guest && it.wish === settled.wish)
    )
      this.requests.push(settled);
  }

  #strike(isMeant) {
    const struck = this.requests.find(isMeant);
    this.requests = this.requests.filter((each) => each !== struck);
    return struck;
  }

  /** Whether a guest's chips have been counted, or may have been. */
  isCounted(guest) {
    return [...(this.isAlone ? this.standing : this.all), ...this.inDoubt.values()].some(
      (each) => each.guest === guest && ['final-count', 'cash-out'].includes(each.type),
    );
  }

  /** Gives `null` where two people who could not hear each other may have said different things. */
  #isHere(guest) {
    const [all, standing] = [this.all, this.standing].map((commands) =>
      commands.filter((each) => guestsOf(each).includes(guest)),
    );
    const atDoor = all.filter(({ type }) => type.includes('check-in') || type === 'name-guest');
    const takeBacks = atDoor.filter(({ type }) => type === 'take-back-check-in').length;
    const isCheckedIn = atDoor.length > 0 && atDoor.at(-1).type !== 'take-back-check-in';
    const hasChips = standing.some((each) => chipsGivenBy(each) !== 0);
    const wasTakenBack = takeBacks > 0 || all.length > standing.length;
    if (!this.isAlone && wasTakenBack && all.length - takeBacks > 1) return null;
    // Taking a cash-out back says that the guest has stayed.
    const hasStayed = all.some((each) => each.type === 'cash-out' && !standing.includes(each));
    if (hasStayed && takeBacks > 0) return null;
    return isCheckedIn || hasChips || hasStayed;
  }

  /** `totals` are the hub's rows of guests, and `boxOf` gives the key that a worker's cash box has in `boxes`. */
  check({ totals, boxes, boxOf, raised, requests }, arriving) {
    const { standing } = this;
    for (const { id, name, finalChips, blackjackNet, presence } of totals) {
      const given = sum(standing, (each) => (each.guest === id ? chipsGivenBy(each) : 0));
      assert.equal(finalChips - blackjackNet, this.startingChips + given, `${name}’s chips`);
      const isHere = arriving.includes(id) ? this.#isHere(id) : null;
      if (isHere !== null) assert.equal(presence !== 'expected', isHere, `${name}’s being here`);
    }
    for (const { type, guest } of this.all)
      if (type === 'check-in-walk-in' && this.#isHere(guest))
        assert.equal(totals.filter(({ id }) => id === guest).length, 1, 'a walk-in is listed');

    const donations = standing.filter(({ type }) => type === 'donate');
    const takings = (given) =>
      WAYS.map((way) => sum(given, (each) => (each.way === way ? each.amount : 0)));
    assert.deepEqual(
      new Map(
        boxes
          .filter(({ cash, card, pledged }) => cash + card + pledged > 0)
          .map((box) => [box.volunteer ?? box.laptop, [box.cash, box.card, box.pledged]]),
      ),
      new Map(
        [...Map.groupBy(donations, ({ worker }) => boxOf(worker))].map(([box, given]) => [
          box,
          takings(given),
        ]),
      ),
    );
    const [cash, card] = takings(donations);
    assert.equal(raised, cash + card, 'the total raised');
    for (const { volunteer, counted } of boxes.filter((box) => box.volunteer)) {
      const counts = this.all.filter(
        (it) => it.type === 'count-cash' && it.worker.name === volunteer,
      );
      const possible = (this.isAlone ? counts.slice(-1) : counts).map(({ amount }) => amount);
      assert.ok(
        possible.includes(counted) || (counted === null && counts.length === 0),
        `${volunteer}’s count`,
      );
    }
    const listed = new Set(totals.map(({ id }) => id));
    if (this.isAlone)
      assert.deepEqual(
        requests.map(({ id }) => id).sort(),
        this.requests.flatMap(({ id, guest }) => (listed.has(guest) ? id : [])).sort(),
      );
  }
}

/** Whoever buys anything no longer needs a cashier to bring a package. A gift is paid by its own amount. */
function isPaidBy(request, donation) {
  if (donation.request) return request.id === donation.request;
  const isPurchase = donation.chips + donation.tickets > 0;
  return (
    request.guest === donation.guest &&
    (request.wish === 'package' ? isPurchase : !isPurchase && request.amount === donation.amount)
  );
}
