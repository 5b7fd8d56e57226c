// Where the phones' chips must be. It is told what phones had acknowledged, what the dealer pressed and which
// cards were shown, and imports nothing of the app's. Its state is in the laptop's model, and travels with it.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { netBehind, netOfRun, playRun, stakesBehind, sum } from './crowd-book.ts';
import { spinResult } from './spin-model.ts';
import { isWithinLimits, totalOn } from './wheel-book.ts';

export const STAKE_COUNTS = [
  ...[
    'crowdRounds',
    'roomRounds',
    'roomSpins',
    'bigRounds',
    'followed',
    'couldNotFollow',
    'buttonsInRoom',
  ],
  ...[
    'doublesInRoom',
    'splitsInRoom',
    'insuresInRoom',
    'stakesLocked',
    'stakesVoided',
    'stakesMoved',
  ],
  ...[
    'byGoingBack',
    'byEmptyBox',
    'byChangeOfGame',
    'byLeaving',
    'byDealersBet',
    'byClose',
    'byCashier',
    'byMerge',
  ],
];
const NO_STAKES = { next: [], isLocked: false, round: null, seen: null };
const BUTTONS = {
  ...Object.fromEntries(['hit', 'stand', 'double', 'split', 'surrender'].map((it) => [it, it])),
  ...{ insure: 'insure', 'even-money': 'even-money', 'decline-insurance': 'decline' },
  'close-insurance': 'decline',
};
const isOut = (seen) => seen?.phase === 'insurance' || seen?.phase === 'playing';

/** To the stakes, a spin is a room round with no cards and no questions. */
const spinAsRoom = ({ spin: { boxes, pocket } }) => ({
  isSpin: true,
  pocket,
  cards: [],
  boxes: boxes.map(({ number, places }) => ({ number, places, bet: totalOn(places) })),
});
const gameIn = ({ room }) => (room?.isSpin ? 'roulette' : room ? 'room-round' : 'boxes');
const gameFor = ({ box, places }) =>
  box !== null ? (places ? null : 'boxes') : places ? 'roulette' : 'room-round';

/** The little that the model takes from the dealer's window. */
function seenIn({ felt, controls, roomRound, roulette, phones, settings, isMain }, isCatchingUp) {
  const boxes = felt.boxes.map((box, at) => ({
    ...box,
    guest: box.guest?.id,
    byPhone: controls.boxes[at].bet?.byPhone ?? 0,
  }));
  return {
    ...{ phase: felt.phase, dealer: felt.dealer.cards, wanted: felt.wanted?.kind, boxes, settings },
    room: roulette ? spinAsRoom(roulette) : roomRound?.round,
    takesChips: phones?.mode === 'chips' && !felt.final && isMain && !isCatchingUp,
    isMain,
    isFinal: Boolean(felt.final),
  };
}

export class StakesModel {
  /** The felt shows a phone's bet before its reply does, and the model goes by the reply. */
  isAwaitingReplies = false;
  /** A restored hub takes no stake until it has heard from the others. */
  isCatchingUp = false;
  /** The ids of the duplicate whom the latest command merged away. */
  wasGone = new Set();
  /** `hasLeft` says whether the guest list has a guest as cashed out or removed. */
  constructor(model, counts, hasLeft) {
    Object.assign(this, { model, counts, hasLeft });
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

  playersOf(guest) {
    return this.#of(guest, this.state.round?.players ?? []);
  }

  playerOf(guest) {
    return this.playersOf(guest)[0];
  }

  get isInPlay() {
    return isOut(this.state.seen);
  }

  /** Every stake on the felt. Those that the dealer put down are read from it. */
  get #stakes() {
    const { next, round, seen } = this.state;
    if (!seen || seen.isFinal) return [];
    if (seen.phase === 'results')
      return [
        ...next,
        ...seen.boxes.map(({ guest }, at) => ({ guest, amount: this.state.dealersBets[at] })),
      ];
    if (isOut(seen) && seen.room)
      return round.players.map(({ guest, amount, answers }) => ({
        guest,
        amount: amount + sum(Object.values(answers).map(({ cost }) => cost)),
      }));
    const atBoxes = seen.boxes.flatMap(({ number, guest, bet, hands, insurance, backers }) => [
      {
        guest,
        amount: isOut(seen)
          ? (sum(hands.map((hand) => hand.bet + hand.extra)) || bet) + (insurance?.amount ?? 0)
          : this.state.dealersBets[number - 1],
      },
      ...backers.map(({ id, staked }) => ({ guest: id, amount: staked })),
    ]);
    if (!isOut(seen)) return [...atBoxes, ...next];
    return [
      ...atBoxes,
      ...this.#behind.map((it) => ({ ...it, amount: sum(stakesBehind(it, this.#raises(it.box))) })),
    ];
  }

  /** A seated guest's own bet from their phone, which the felt shows in their box. */
  #ownAt(number, { boxes, room } = this.state.seen) {
    const { guest } = boxes[number - 1];
    const stake = guest && this.nextOf(guest);
    const box = room ? boxes.find((it) => this.#isOne(guest, it.guest))?.number : stake?.box;
    return stake && box === number ? stake : undefined;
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
  barsTo(guest, { box, amount, places }) {
    const { seen, isLocked } = this.state;
    const { minBet, maxBet } = seen.settings;
    const has = this.inHand(guest) + (this.nextOf(guest)?.amount ?? 0);
    const isOwn = box === null || this.#isOne(guest, seen.boxes[box - 1].guest);
    const isAllIn = isOwn && amount === this.model.chipsOf(guest);
    const bars = {
      'too-late':
        isOut(seen) ||
        !seen.takesChips ||
        (amount > 0 && gameFor({ box, places }) !== gameIn(seen)),
      locked: isLocked,
      'too-few-chips': amount > 0 && amount > has,
      'outside-limits':
        amount > maxBet ||
        (amount > 0 && amount < minBet && !isAllIn) ||
        (amount > 0 &&
          places &&
          (totalOn(places) !== amount ||
            !isWithinLimits(places, seen.settings, this.model.chipsOf(guest)))),
      'box-not-playing': amount > 0 && !seen.room && !seen.boxes[box - 1]?.guest,
    };
    return Object.keys(bars).filter((why) => bars[why]);
  }

  /** A phone was told that its bet is on. */
  bet(guest, request) {
    const { box, amount, places } = request;
    const { next, seen } = this.state;
    const had = this.nextOf(guest);
    const place = seen.room ? null : box;
    const isSamePlace = !had || (had.box === place && isDeepStrictEqual(had.places, places));
    if ((had?.amount ?? 0) === amount && isSamePlace) return;
    assert.deepEqual(this.barsTo(guest, request), [], 'a forbidden bet was taken');
    const seated = seen.boxes[place - 1]?.guest;
    const stake = { guest, box: place, amount, places, seated, request };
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
    if (!player || seen.room.isSpin || player.answers[this.#step]) return [];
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
    const most = { double: player.amount, split: player.amount, insure: player.amount >> 1 }[
      answer
    ];
    const cost = most ? (amount ?? Math.min(most, this.inHand(guest))) : 0;
    const answers = { ...player.answers, [this.#step]: { answer, cost } };
    const players = round.players.map((it) => (it === player ? { ...it, answers } : it));
    this.#set({ round: { ...round, players } });
    if (cost > 0) this.counts[`${answer}sInRoom`]++;
  }

  /** After any accepted command, and before the laptop's model hears of it. */
  applied(command, view) {
    if (this.isAwaitingReplies) return;
    const [{ type }, before, seen] = [command, this.state.seen, seenIn(view, this.isCatchingUp)];
    if (before?.room && isOut(before)) this.#pressInRoom(command, before);
    const gone = command.duplicate ?? command.typed;
    this.wasGone = gone ? this.model.personOf(gone) : new Set();
    const isUndone =
      type === 'undo' &&
      before.phase !== 'betting' &&
      seen.phase === 'betting' &&
      !this.state.isVoid;
    const isBackIn = type === 'undo' && !isOut(before) && isOut(seen);
    const isUnvoided = type === 'undo' && this.state.isVoid && seen.phase !== 'betting';
    const hasEnded =
      seen.phase === 'results' && (isOut(before) || type === 'deal') && type !== 'undo';
    if (seen.isFinal) this.#set({ isLocked: this.state.isLocked && type !== 'deal' });
    else if (type === 'deal') this.#deal(seen);
    else if (isUndone) this.#undoDeal(seen);
    else if (type === 'void-round') this.#void(before);
    else if (isBackIn || isUnvoided) this.#goBack();
    else if (before) this.#touchBets(command, seen);
    // An evening that is reopened starts on a fresh shoe.
    if (type === 'reopen-session') this.unlock();
    if (!seen.isFinal && (isOut(seen) || hasEnded)) this.#followCards(type, seen);
    if (hasEnded && !seen.isFinal) this.model.table.crowd = this.#result(seen);
    this.#set({ seen, before });
  }

  /** The dealer answers for a box, and Undo takes the latest such answer back for as long as its step is open. */
  #pressInRoom({ type, box, amount }, { boxes, room }) {
    const { pressed = [] } = this.state;
    const asked = boxes.filter((it) => (type === 'close-insurance' ? it.toAct : it.number === box));
    if (type in BUTTONS) {
      for (const { guest } of asked) this.answer(guest, BUTTONS[type], amount);
      this.#set({ pressed: [...pressed, ...asked.map(({ guest }) => guest)] });
      this.counts.buttonsInRoom++;
    } else if (type === 'undo' && pressed.length > 0) {
      this.#dropAnswers((player) => player === this.playerOf(pressed.at(-1)));
      this.#set({ pressed: pressed.slice(0, -1) });
    } else if (type === 'hurry' || type === 'void-round') this.#set({ pressed: [] });
    // If a void is undone, the step that it cut short is asked again.
    if (type === 'void-round' && ['insurance', 'deciding'].includes(room.phase))
      this.#dropAnswers(() => true);
  }

  #dropAnswers(isDue) {
    const { round } = this.state;
    const players = round.players.map((player) => {
      const kept = Object.entries(player.answers).filter(([step]) => step !== String(this.#step));
      return isDue(player) ? { ...player, answers: Object.fromEntries(kept) } : player;
    });
    this.#set({ round: { ...round, players } });
  }

  /** A seated guest's bet becomes the dealer's once the dealer has touched it. */
  #touchBets({ type, box, value = 0 }, { boxes }) {
    const isForAll = type === 'same-bets' || type === 'clear-bets';
    for (const { number, bet } of boxes) {
      const own = this.#ownAt(number);
      if (
        !own ||
        !(isForAll || (number === box && ['add-chip', 'set-bet', 'place-chip'].includes(type)))
      )
        continue;
      if (type === 'add-chip' || type === 'same-bets')
        assert.equal(bet, own.amount + value, 'a phone’s bet was lost from its box');
      if (type === 'place-chip') assert.ok(bet > own.amount, 'a phone’s bet was lost from its box');
      this.#handBack((stake) => stake === own, 'byDealersBet');
    }
  }

  #handBack(isDue, why) {
    const next = this.state.next.filter((stake) => !isDue(stake));
    this.counts[why] += this.state.next.length - next.length;
    this.#set({ next });
  }

  #deal({ room, boxes, settings }) {
    this.#handBack(({ box }) => !room && boxes[box - 1].bet === 0, 'byEmptyBox');
    // Another laptop's word can overdraw a guest after their stake is down, and nobody plays on credit.
    const atOwnBoxes = this.state.seen.boxes.map(({ number }) => this.#ownAt(number));
    this.#handBack(
      (stake) => !atOwnBoxes.includes(stake) && this.inHand(stake.guest) < 0,
      'byMerge',
    );
    const seats = this.state.seen.boxes.map(({ number }) => this.#ownAt(number));
    const players = this.state.next.map((stake) => {
      const seat = seats.indexOf(stake) + 1;
      if (seat)
        assert.equal(
          (room ?? { boxes }).boxes[seat - 1].bet,
          stake.amount,
          'a box lost its phone’s bet',
        );
      return { ...stake, seat, isOwn: seat > 0 && !room, answers: {} };
    });
    // A phone's bet that has been lying in its box, unchanged, is still a phone's if the round is voided.
    for (const { number, guest, byPhone } of this.state.seen.boxes)
      if (byPhone && !seats[number - 1])
        players.push({
          guest,
          box: room ? null : number,
          amount: byPhone,
          places: room?.boxes[number - 1].places,
          seated: guest,
          seat: number,
          isOwn: !room,
          answers: {},
        });
    for (const { number, bet, places } of room?.boxes ?? []) {
      const { guest } = boxes[number - 1];
      if (bet > 0 && this.#of(guest, players).length === 0)
        players.push({ guest, box: null, amount: bet, places, answers: {}, isDealers: true });
    }
    const round = {
      rules: settings.rules,
      halfBack: settings.halfBack,
      players,
      boxes,
      raises: boxes.map(() => []),
      isReal: settings.realCards,
      isRoom: Boolean(room),
      isRedeal: this.state.isLocked,
    };
    this.#set({ round, next: [], isLocked: false, isVoid: false, pressed: [] });
    if (room?.isSpin) this.counts.roomSpins += Number(players.some(({ request }) => request));
    else this.counts[room ? 'roomRounds' : 'crowdRounds'] += Number(players.length > 0);
    this.counts.bigRounds += Number(players.length > 10);
  }

  #goBack() {
    this.#handBack(() => true, 'byGoingBack');
    this.#set({ isVoid: false, isLocked: false });
  }

  get #byPhone() {
    return (this.state.round?.players ?? []).filter(({ isDealers }) => !isDealers);
  }

  /** Seated guests' bets go back into their boxes, which are the dealer's. */
  #undoDeal({ boxes }) {
    this.#goBack();
    for (const { seat, amount } of this.#byPhone)
      if (boxes[seat - 1]?.guest)
        assert.equal(boxes[seat - 1].bet, amount, 'a box lost its phone’s bet');
    this.#set({
      next: this.#byPhone.filter(({ seat }) => !seat),
      isLocked: true,
      isUnchecked: true,
    });
    this.counts.stakesLocked += this.state.next.length;
  }

  #void({ room, boxes, dealer }) {
    this.#goBack();
    const cards = [
      dealer,
      room?.cards ?? [],
      ...boxes.flatMap(({ hands }) => hands.map((it) => it.cards)),
    ];
    const isLocked = Boolean(this.state.round?.isReal) && cards.flat().length > 0;
    // A box's bet stays on only for a guest who still has a box.
    const staying = this.#byPhone.filter(
      ({ guest, seat }) => !seat || boxes.some((box) => this.#isOne(guest, box.guest)),
    );
    // Of two guests who have proved to be one since the deal, it is a box's own bet that stays.
    staying.sort((a, b) => Number(!a.seat) - Number(!b.seat));
    this.#set({ next: isLocked ? staying : [], isLocked, isVoid: true, isUnchecked: true });
    this.counts[isLocked ? 'stakesLocked' : 'stakesVoided'] += this.#byPhone.length;
  }

  #followCards(type, { room, boxes, wanted }) {
    const { round, seen: before } = this.state;
    if (room) {
      const stands = ([step]) =>
        step === 'insurance'
          ? room.cards.length >= 2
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
          !this.hasLeft(guest) &&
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
    if (room?.isSpin) return spinResult(players, room.pocket, round.halfBack);
    const nets = room
      ? players.map((it) => [it.guest, netOfRun(rules, it, room.cards, dealer)])
      : this.#behind.map((it) => [
          it.guest,
          netBehind(rules, it, this.#raises(it.box), boxes[it.box - 1], dealer),
        ]);
    return { nets, run: room?.cards };
  }

  /** After the laptop's model has heard of a command or a file: the stakes that can no longer be played go back. */
  tidy(view, command) {
    if (this.isAwaitingReplies) return;
    const seen = seenIn(view, this.isCatchingUp);
    const before = this.state.before ?? this.state.seen ?? seen;
    this.#set({ seen, before: null });
    if (before.isMain && !seen.isMain) this.release();
    const isNewGame = gameIn(seen) !== gameIn(before);
    this.#handBack(
      (stake) => !seen.takesChips || gameFor(stake) !== gameIn(seen),
      'byChangeOfGame',
    );
    if (command?.type === 'change-game' && isNewGame) this.#set({ isLocked: false });
    const sits = (boxes, at, guest) => this.#isOne(guest, boxes[at].guest);
    const moved = this.state.next.map((stake) => {
      const { box, seated } = stake;
      if (box === null || sits(seen.boxes, box - 1, seated)) return stake;
      const isNew = (_, at) => sits(seen.boxes, at, seated) && !sits(before.boxes, at, seated);
      const to = seen.boxes.findIndex(isNew) + 1;
      this.counts.stakesMoved += Number(to > 0);
      return { ...stake, box: to, request: null };
    });
    this.#set({ next: moved });
    this.#handBack(({ box }) => box === 0, 'byLeaving');
    if (command) this.#handBackAfter();
    this.#readDealersBets();
  }

  #readDealersBets() {
    const { boxes, phase } = this.state.seen;
    // While the last round's cards lie there, a box's `bet` is that round's.
    this.#set({
      dealersBets: boxes.map(
        ({ number, bet, byPhone }) =>
          (phase === 'results' ? byPhone : bet) - (this.#ownAt(number)?.amount ?? 0),
      ),
    });
  }

  #handBackAfter() {
    const { seen } = this.state;
    this.#handBack(({ guest }) => this.hasLeft(guest), 'byCashier');
    // Of two guests who prove to be one, the stake that stays is that of the one who is kept.
    const { wasGone } = this;
    const isSecond = (stake) => {
      const both = this.#of(stake.guest, this.state.next);
      return stake !== (both.find(({ guest }) => !wasGone.has(guest)) ?? both[0]);
    };
    this.#handBack(isSecond, 'byMerge');
    // A guest has one bet at a box, and one in a room round, and the dealer's is the one that is played.
    const hasDealersBet = (stake) =>
      seen.boxes.some(({ number, guest, bet, backers, byPhone }) => {
        const isTheirs = this.#isOne(stake.guest, guest) && bet > 0;
        const isDealers =
          isTheirs && (this.#ownAt(number) !== stake || bet !== stake.amount || !byPhone);
        return (
          (seen.room || number === stake.box) &&
          (isDealers || backers.some(({ id }) => this.#isOne(stake.guest, id)))
        );
      });
    if (seen.phase === 'betting') this.#handBack(hasDealersBet, 'byDealersBet');
    // Winnings that a void takes back may have been spent, and there is no credit for a stake that would stay on.
    this.#readDealersBets();
    if (this.state.isUnchecked)
      this.#handBack(({ guest }) => this.inHand(guest) < 0, 'byGoingBack');
    this.#set({ isUnchecked: false });
  }

  /** At the close, and at a laptop that has lost its table. */
  clear() {
    this.#handBack(() => true, 'byClose');
  }

  /** Another laptop has taken over. A seated guest's own bet is the dealer's by now, and is played out. A spin is played out whole, or void. */
  release() {
    const { round, seen } = this.state;
    if (!round || seen.room?.isSpin || seen.phase === 'results' || !this.model.table.cardsOut)
      return;
    const players = round.players.filter(({ isOwn }) => isOwn);
    this.counts.byTakeOver += round.players.length - players.length;
    this.#set({ round: { ...round, players } });
  }

  /** The shoe is shuffled, so the room no longer knows what is coming. */
  unlock() {
    this.#set({ isLocked: false });
  }
}
