// Where the phones' chips must be. It is told what phones had acknowledged, what the dealer pressed and which
// cards were shown, and imports nothing of the app's. Its state is in the laptop's model, and travels with it.
import assert from 'node:assert/strict';
import { netBehind, netOfRun, playRun, stakesBehind, sum } from './crowd-book.ts';

export const STAKE_COUNTS = [
  ...['crowdRounds', 'roomRounds', 'bigRounds', 'followed', 'couldNotFollow', 'buttonsInRoom'],
  ...['doublesInRoom', 'splitsInRoom', 'insuresInRoom', 'stakesLocked', 'stakesVoided', 'stakesMoved'],
  ...['byGoingBack', 'byEmptyBox', 'byChangeOfGame', 'byLeaving', 'byDealersBet', 'byClose', 'byCashier', 'byMerge'],
];
const NO_STAKES = { next: [], isLocked: false, round: null, seen: null };
const BUTTONS = {
  ...Object.fromEntries(['hit', 'stand', 'double', 'split', 'surrender'].map((it) => [it, it])),
  ...{ insure: 'insure', 'even-money': 'even-money', 'decline-insurance': 'decline' },
};
const isOut = (seen) => seen?.phase === 'insurance' || seen?.phase === 'playing';

/** The little that the model takes from the dealer's window. */
function seenIn({ felt, controls, roomRound, phones, settings }) {
  const boxes = felt.boxes.map((box, at) => ({
    ...box,
    guest: box.guest?.id,
    byPhone: controls.boxes[at].bet?.byPhone ?? 0,
  }));
  return {
    ...{ phase: felt.phase, dealer: felt.dealer.cards, wanted: felt.wanted?.kind, boxes, settings },
    room: roomRound?.round,
    takesChips: phones?.mode === 'chips' && !felt.final,
    isFinal: Boolean(felt.final),
  };
}

export class StakesModel {
  constructor(model, counts) {
    Object.assign(this, { model, counts });
  }

  get state() {
    return this.model.table.stakes ?? NO_STAKES;
  }

  #set(changes) {
    this.model.table.stakes = { ...this.state, ...changes };
  }

  #isOne(guest, other) {
    return guest === other || this.model.personOf(guest).has(other);
  }

  #of(guest, list) {
    const person = this.model.personOf(guest);
    return list.filter((each) => person.has(each.guest));
  }

  nextOf(guest) {
    return this.#of(guest, this.state.next)[0];
  }

  playerOf(guest) {
    return this.#of(guest, this.state.round?.players ?? [])[0];
  }

  get isInPlay() {
    return isOut(this.state.seen);
  }

  /** Every stake on the felt. Those that the dealer put down are read from it. */
  get #stakes() {
    const { next, round, seen } = this.state;
    if (!seen || seen.isFinal) return [];
    if (seen.phase === 'results') return next;
    if (isOut(seen) && seen.room)
      return round.players.map(({ guest, amount, answers }) => ({
        guest,
        amount: amount + sum(Object.values(answers).map(({ cost }) => cost)),
      }));
    const atBoxes = seen.boxes.flatMap(({ guest, bet, byPhone, hands, insurance, backers }) => [
      {
        guest,
        amount: isOut(seen)
          ? (sum(hands.map((hand) => hand.bet + hand.extra)) || bet) + (insurance?.amount ?? 0)
          : bet - byPhone,
      },
      ...backers.map(({ id, staked }) => ({ guest: id, amount: staked })),
    ]);
    if (!isOut(seen)) return [...atBoxes, ...next];
    return [
      ...atBoxes,
      ...this.#behind.map((it) => ({ ...it, amount: sum(stakesBehind(it, this.#raises(it.box))) })),
    ];
  }

  get #behind() {
    return this.state.round.players.filter(({ isOwn }) => !isOwn);
  }

  #raises(box) {
    return this.state.round.raises[box - 1];
  }

  onFelt(guest) {
    return sum(this.#of(guest, this.#stakes).map(({ amount }) => amount));
  }

  inHand(guest) {
    return this.model.chipsOf(guest) - this.onFelt(guest);
  }

  /** The reasons for which the rules forbid a bet. */
  barsTo(guest, { box, amount }) {
    const { seen, isLocked } = this.state;
    const { minBet, maxBet } = seen.settings;
    const has = this.inHand(guest) + (this.nextOf(guest)?.amount ?? 0);
    const isAllIn = amount === has && this.onFelt(guest) === (this.nextOf(guest)?.amount ?? 0);
    const bars = {
      'too-late': isOut(seen) || !seen.takesChips || (amount > 0 && (box === null) !== Boolean(seen.room)),
      locked: isLocked,
      'too-few-chips': amount > 0 && amount > has,
      'outside-limits': amount > maxBet || (amount > 0 && amount < minBet && !isAllIn),
      'box-not-playing': amount > 0 && !seen.room && !seen.boxes[box - 1]?.guest,
    };
    return Object.keys(bars).filter((why) => bars[why]);
  }

  /** A phone was told that its bet is on. */
  bet(guest, { box, amount }) {
    const { next, seen } = this.state;
    const had = this.nextOf(guest);
    const place = seen.room ? null : box;
    if ((had?.amount ?? 0) === amount && (!had || had.box === place)) return;
    assert.deepEqual(this.barsTo(guest, { box, amount }), [], 'a forbidden bet was taken');
    const seated = seen.boxes[place - 1]?.guest;
    const stake = { guest, box: place, amount, seated, isOwn: this.#isOne(guest, seated) };
    this.#set({ next: [...next.filter((it) => it !== had), ...(amount > 0 ? [stake] : [])] });
  }

  get #step() {
    const { room } = this.state.seen;
    return room.phase === 'insurance' ? 'insurance' : room.cards.length;
  }

  /** What the rules let a guest say now, in a room round. */
  openTo(guest) {
    const { seen, round } = this.state;
    const player = isOut(seen) && seen.room && this.playerOf(guest);
    if (!player || player.answers[this.#step]) return [];
    const { open, blackjack } = playRun(round.rules, player, seen.room.cards);
    const has = this.inHand(guest);
    if (seen.room.phase === 'insurance')
      return [
        'decline',
        ...(player.amount > 1 && has > 0 ? ['insure'] : []),
        ...(blackjack && round.rules.evenMoney ? ['even-money'] : []),
      ];
    const least = { double: 1, split: player.amount };
    return seen.room.phase === 'deciding' ? open.filter((it) => !(has < least[it])) : [];
  }

  /** A phone was told that its answer stands, or the dealer pressed it for a box. */
  answer(guest, answer, amount) {
    const { round } = this.state;
    const player = this.playerOf(guest);
    if (player?.answers[this.#step]?.answer === answer) return;
    assert.ok(this.openTo(guest).includes(answer), `a forbidden ${answer} was taken`);
    const most = { double: player.amount, split: player.amount, insure: player.amount >> 1 }[answer];
    const cost = most ? (amount ?? Math.min(most, this.inHand(guest))) : 0;
    const answers = { ...player.answers, [this.#step]: { answer, cost } };
    const players = round.players.map((it) => (it === player ? { ...it, answers } : it));
    this.#set({ round: { ...round, players } });
    if (cost > 0) this.counts[`${answer}sInRoom`]++;
  }

  /** After any accepted command, and before the laptop's model hears of it. */
  applied(command, view) {
    const [{ type }, before, seen] = [command, this.state.seen, seenIn(view)];
    if (before?.room && type in BUTTONS) {
      this.answer(before.boxes[command.box - 1].guest, BUTTONS[type], command.amount);
      this.counts.buttonsInRoom++;
    }
    const isUndone = type === 'undo' && before.phase !== 'betting' && seen.phase === 'betting';
    const isBackIn = type === 'undo' && !isOut(before) && isOut(seen);
    if (seen.isFinal) this.#set({ round: null });
    else if (type === 'deal') this.#deal(seen);
    else if (type === 'void-round' || isUndone) this.#takeBack(isUndone || seen.settings.realCards);
    else if (isBackIn || (type === 'undo' && before.phase === 'betting' && seen.phase === 'results'))
      this.#handBack(() => true, 'byGoingBack');
    if (this.state.round && seen.phase !== 'betting') this.#followCards(type, seen);
    this.model.table.crowd = seen.phase === 'results' ? this.#result(seen) : null;
    this.#set({ seen, before });
  }

  #handBack(isDue, why) {
    const next = this.state.next.filter((stake) => !isDue(stake));
    this.counts[why] += this.state.next.length - next.length;
    this.#set({ next });
  }

  #deal({ room, boxes, settings }) {
    this.#handBack(({ box }) => !room && boxes[box - 1].bet === 0, 'byEmptyBox');
    const players = this.state.next.map((stake) => ({ ...stake, answers: {} }));
    for (const { guest, amount, box, isOwn } of players)
      if (isOwn) assert.equal(boxes[box - 1].bet, amount, `the box of ${guest} has another bet`);
    for (const { number, bet } of room?.boxes ?? []) {
      const { guest } = boxes[number - 1];
      if (bet > 0 && this.#of(guest, players).length === 0)
        players.push({ guest, amount: bet, answers: {}, isDealers: true });
    }
    const round = { rules: settings.rules, players, raises: boxes.map(() => []) };
    this.#set({ round, next: [], isLocked: false });
    this.counts[room ? 'roomRounds' : 'crowdRounds'] += Number(players.length > 0);
    this.counts.bigRounds += Number(players.length > 10);
  }

  #takeBack(stayOn) {
    this.#handBack(() => true, 'byGoingBack');
    const next = (this.state.round?.players ?? []).filter(({ isDealers }) => !isDealers);
    this.#set({ next: stayOn ? next : [], isLocked: stayOn });
    this.counts[stayOn ? 'stakesLocked' : 'stakesVoided'] += next.length;
  }

  #followCards(type, { room, boxes, wanted }) {
    const { round, seen: before } = this.state;
    if (room) {
      const stands = ([step]) =>
        step === 'insurance'
          ? room.phase !== 'dealing'
          : step <= room.cards.length && wanted !== 'peek' && room.phase !== 'insurance';
      const players = round.players.map((player) => ({
        ...player,
        answers: Object.fromEntries(Object.entries(player.answers).filter(stands)),
      }));
      return type === 'undo' && this.#set({ round: { ...round, players } });
    }
    const raises = boxes.map(({ hands, bet }, at) => {
      const made = Math.max(0, hands.length - 1) + hands.filter(({ extra }) => extra > 0).length;
      const known = round.raises[at];
      if (made <= known.length) return known.slice(0, made);
      const hand = before.boxes[at].hands.findIndex(({ status }) => status === 'to-play');
      const extra = type === 'double' ? hands[hand].extra : 0;
      const behind = this.#behind.filter(({ box }) => box === at + 1);
      const followers = behind.filter(
        ({ guest, amount }) =>
          this.inHand(guest) >= (extra ? Math.floor((amount * extra) / bet) : amount),
      );
      this.counts.followed += followers.length;
      this.counts.couldNotFollow += behind.length - followers.length;
      return [...known, { hand, extra, bet, followers: followers.map(({ guest }) => guest) }];
    });
    this.#set({ round: { ...round, raises } });
  }

  #result({ room, boxes, dealer }) {
    const { round } = this.state;
    if (!round) return null;
    const { rules, players } = round;
    const nets = room
      ? players.map((it) => [it.guest, netOfRun(rules, it, room.cards, dealer)])
      : this.#behind.map((it) => [
          it.guest,
          netBehind(rules, it, this.#raises(it.box), boxes[it.box - 1], dealer),
        ]);
    return { nets, run: room?.cards };
  }

  /** After the laptop's model has heard of a command or a file: the stakes that can no longer be played go back. */
  tidy(view) {
    const seen = seenIn(view);
    const before = this.state.before ?? this.state.seen ?? seen;
    this.#set({ seen, before: null });
    if (!seen.takesChips || Boolean(seen.room) !== Boolean(before.room)) {
      this.#handBack(() => true, 'byChangeOfGame');
      this.#set({ isLocked: false });
    }
    const sits = (boxes, at, guest) => this.#isOne(guest, boxes[at].guest);
    const moved = this.state.next.map((stake) => {
      const { box, seated } = stake;
      if (box === null || sits(seen.boxes, box - 1, seated)) return stake;
      const isNew = (_, at) => sits(seen.boxes, at, seated) && !sits(before.boxes, at, seated);
      const to = seen.boxes.findIndex(isNew) + 1;
      this.counts.stakesMoved += Number(to > 0);
      return { ...stake, box: to };
    });
    this.#set({ next: moved });
    this.#handBack(({ box }) => box === 0, 'byLeaving');
    // A guest has one bet at a box, and one in a room round, and the dealer's is the one that is played.
    const hasDealersBet = ({ guest, box, isOwn }) =>
      seen.boxes.some(
        (it, at) =>
          it.bet > it.byPhone &&
          (seen.room ? sits(seen.boxes, at, guest) : isOwn && at === box - 1),
      );
    if (seen.phase === 'betting') this.#handBack(hasDealersBet, 'byDealersBet');
  }

  /** At the close, and at a laptop that has lost its table. */
  clear() {
    this.#handBack(() => true, 'byClose');
    this.#set({ isLocked: false });
  }
}
