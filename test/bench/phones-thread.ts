// A room's phones, which seal and unseal as the page does. They bet when told, and answer and vote by themselves.
import assert from 'node:assert/strict';
import { setTimeout as after } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { serve } from '../../electron/workers/rpc.ts';
import { seededDice } from '../support/dice.ts';
import { phoneSocket } from '../support/phone-socket.ts';
import { TAPPING_MS, variedAnswer, variedBet, BETS_A_SPIN } from './crowd.ts';
import { now, until } from './figures.ts';
import { stakedOn } from '../../electron/games/roulette/payout.ts';
import { PLACES } from '../../electron/games/roulette/places.ts';

/** The benchmark's dealer leaves a box's decision open for about half a second. */
const VOTING_MS = 300;

const dice = seededDice(3);
const phones = [];
const answering = new Set();
/** The arrivals are times since the epoch, and the rest are waits. */
const fresh = () => ({
  stakes: [],
  answers: [],
  votes: 0,
  decisions: new Map(),
  results: [],
  firstTold: Infinity,
});
let heard = fresh();

const cardsIn = ({ boxes }) =>
  boxes.flatMap(({ hands }) => hands.flatMap(({ cards }) => cards)).length;

/** A wait is counted from when the tap was due, so that a busy thread cannot hide one. */
async function tapSoon(phone, type, fields) {
  const delay = dice(TAPPING_MS);
  const due = now() + delay;
  await after(delay);
  assert.deepEqual(await phone.send(type, fields), { ok: true });
  return now() - due;
}

function followTheRoom(phone, votes) {
  let [before, phaseBefore] = [null, null];
  phone.on('room', ({ table, game }) => {
    const was = before;
    before = table;
    const phase = (game?.roomRound ?? table.roulette ?? table).phase;
    if (phase === 'results' && phaseBefore !== phase)
      heard.firstTold = Math.min(heard.firstTold, now());
    phaseBefore = phase;
    if (!table.vote || (table.round === was?.round && table.vote.key === was.vote?.key)) return;
    const { key, moves } = table.vote;
    // A view that follows a card is held back on purpose, until the projector has dealt it.
    if (was?.vote && cardsIn(was) === cardsIn(table))
      heard.decisions
        .set(key, heard.decisions.get(key) ?? [])
        .get(key)
        .push(now());
    if (votes)
      void after(dice(VOTING_MS)).then(async () => {
        const { ok } = await phone.send('vote', { table: 1, key, move: moves[dice(moves.length)] });
        heard.votes += Number(ok);
      });
  });
}

function followOwnPlay(phone) {
  let [step, paid] = [null, null];
  phone.on('own', ({ play, spin }) => {
    const latest = play ?? spin;
    if (latest && latest.net !== null && latest.round !== paid) {
      paid = latest.round;
      heard.results.push(now());
    }
    if (!play?.question || play.question.step === step) return;
    step = play.question.step;
    const open = play.question.options.flatMap(({ answer, bar }) => (bar ? [] : answer));
    const answer = variedAnswer(open, play.hands.find(({ toPlay }) => toPlay)?.total, dice);
    answering.add(phone);
    void tapSoon(phone, 'answer', { step, answer }).then((ms) => {
      heard.answers.push(ms);
      answering.delete(phone);
    });
  });
}

async function join(code) {
  const phone = phoneSocket(workerData.address);
  followTheRoom(phone, phones.push(phone) % 2 === 0);
  followOwnPlay(phone);
  assert.deepEqual(await phone.joinByCode(code), { ok: true });
}

serve({
  async join(codes) {
    for (let from = 0; from < codes.length; from += 50)
      await Promise.all(codes.slice(from, from + 50).map(join));
  },
  async bet(isRoomRound) {
    const isOpen = ({ room: { game } }) => game?.betting && Boolean(game.roomRound) === isRoomRound;
    await until(() => phones.every(isOpen), 10_000);
    heard = fresh();
    heard.stakes = await Promise.all(
      phones.map((phone) => {
        const { game, table } = phone.room;
        const [box, amount] = [game.roomRound ? null : 1 + dice(7), variedBet(table, dice)];
        return tapSoon(phone, 'bet', { betting: game.betting, box, amount });
      }),
    );
  },
  async betOnASpin() {
    await until(
      () => phones.every(({ room }) => room.game?.betting && room.table.roulette),
      10_000,
    );
    heard = fresh();
    const layout = [...PLACES['single-zero']];
    const down = new Map(phones.map((phone) => [phone, {}]));
    const tap = (phone) => {
      const { game, table } = phone.room;
      const free = layout.filter((place) => !(place in down.get(phone)));
      const places = Object.assign(down.get(phone), { [free[dice(free.length)]]: table.minBet });
      return tapSoon(phone, 'bet', {
        betting: game.betting,
        box: null,
        amount: stakedOn(places),
        places,
      });
    };
    for (let bet = 0; bet < BETS_A_SPIN; bet++)
      heard.stakes.push(...(await Promise.all(phones.map(tap))));
  },

  untilAnswered: () => until(() => answering.size === 0, 10_000),
  /** Gives all that the phones heard in the round, with one phone's last views. */
  async untilPaid() {
    await until(() => heard.results.length === phones.length, 20_000);
    const [{ room, own }] = phones;
    return { ...heard, decisions: [...heard.decisions.values()], room, own };
  },
});
