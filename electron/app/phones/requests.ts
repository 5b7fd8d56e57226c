// What phones ask for. All that arrives together is checked one by one, and stored in a few commands.
import type { FromPhone } from '../../contract/phone-network.ts';
import {
  typedName,
  type PhoneRefusal,
  type PhoneReply,
  type PhoneRequest,
} from '../../contract/crowd/phone-requests.ts';
import type { Statement } from '../../contract/crowd/phone-views.ts';
import type { RefusalCode } from '../../contract/refusal.ts';
import type { Action } from '../../contract/requests.ts';
import type { Answer } from '../../contract/room-round/requests.ts';
import type { Evening } from '../../core/evening.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { pick } from '../../core/pick.ts';
import { ofKind } from '../../core/records/record.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { isLetIn } from '../../features/crowd/crowd.ts';
import { isYetToArrive, nameChecker } from '../../features/joining/phones.ts';
import { isHeldHere } from '../../features/laptops/holds.ts';
import { betChecker, isStakeOn } from '../../features/phone-bets/bets.ts';
import { answerChecker } from '../../features/room-round/answers.ts';
import type { CrowdBet } from '../../features/table/crowd-play.ts';
import { asCommand } from '../as-command.ts';
import { guestWithCode, type Audience } from './audience.ts';
import { CashierCalls, type CashierCall } from './cashier-calls.ts';
import type { PhonesContext } from './context.ts';
import type { PlayAlong } from './play-along.ts';

/** Each of these is a transaction of its own, so one guest may make only one a second. */
const PAUSE_MS = 1000;
/** A statement reads the database, so the rest of a batch's are asked for again. */
const STATEMENTS_A_BATCH = 4;

const OK = { ok: true } as const;
const refuse = (why: PhoneRefusal): PhoneReply => ({ ok: false, why });

type Answered = PhoneReply | Promise<PhoneReply>;
type RequestOf<Type> = Extract<PhoneRequest, { type: Type }>;

/** A request that waits for the others of its kind. */
interface Waiting<Request> {
  readonly from: FromPhone;
  readonly request: Request;
  answer(reply: Answered): void;
}

interface Batch {
  readonly names: Waiting<string>[];
  readonly arrivals: Waiting<string>[];
  readonly bets: Waiting<RequestOf<'bet'> & { guest: string }>[];
  readonly answers: Waiting<RequestOf<'answer'> & { guest: string }>[];
  statements: number;
}

export interface PhoneRoom {
  readonly audience: Audience;
  readonly tables: ReadonlyMap<number, PlayAlong>;
  /** The number of the table that is played for chips, and so not for points. */
  chipsTable(): number | null;
  statement(guest: Guest, lines: number): Statement;
}

const REFUSALS: Partial<Record<RefusalCode, PhoneRefusal>> = {
  'not-saved': 'try-again',
  fault: 'try-again',
  'not-enough-chips': 'too-few-chips',
  'over-the-limit': 'full',
};

export class PhoneRequests {
  readonly #writer: EveningWriter;
  readonly #context: PhonesContext;
  readonly #room: PhoneRoom;
  readonly #cashierCalls: CashierCalls;
  readonly #addressesNamed = new Set<string>();
  readonly #lastAt = new Map<string, number>();

  constructor(writer: EveningWriter, context: PhonesContext, room: PhoneRoom) {
    this.#writer = writer;
    this.#context = context;
    this.#room = room;
    this.#cashierCalls = new CashierCalls(context.uptime);
  }

  /** Whatever is to be stored has been by the time that this returns, unless a guest must first be fetched from another laptop. */
  hear(evening: Evening, all: readonly FromPhone[]): Promise<PhoneReply[]> {
    const batch: Batch = { names: [], arrivals: [], bets: [], answers: [], statements: 0 };
    const replies = all.map((from) => this.#hearOne(this.#writer.evening ?? evening, from, batch));
    this.#addNames(batch.names);
    this.#sendTogether(batch.arrivals, (guests) => ({ type: 'arrive', guests }));
    for (const [betting, bets] of Map.groupBy(batch.bets, ({ request }) => request.betting))
      this.#stake(betting, bets);
    for (const [step, answers] of Map.groupBy(batch.answers, ({ request }) => request.step))
      this.#answer(step, answers);
    return Promise.all(replies);
  }

  #hearOne(evening: Evening, from: FromPhone, batch: Batch): Answered {
    const { request, code } = from;
    const { audience } = this.#room;
    if (!request) {
      audience.leave(from.connection);
      return OK;
    }
    const phone = audience.enter(evening, from);
    const guest = guestWithCode(evening, code);
    const wait = <Request>(list: Waiting<Request>[], asked: Request): Promise<PhoneReply> =>
      new Promise((answer) => list.push({ from, request: asked, answer }));

    if (request.type === 'name') {
      const { data: name } = typedName.safeParse(request.name);
      if (!name || !evening.open) return refuse(name ? 'too-late' : 'bad-name');
      return guest ? this.#correctName(evening, guest, name) : wait(batch.names, name);
    }
    if (!guest) return refuse('unknown-code');
    if (request.type === 'statement')
      return ++batch.statements > STATEMENTS_A_BATCH
        ? refuse('try-again')
        : { ok: true, statement: this.#room.statement(guest, request.lines) };
    if (!evening.open)
      return request.type === 'arrive' || request.type === 'not-me' ? OK : refuse('too-late');

    if (request.type === 'not-me') return this.#sendAlone(guest, { type: 'disown', code });
    if (request.type === 'arrive') {
      const { typed } = phone;
      phone.typed = null;
      const claimed =
        typed && typed !== guest.id
          ? this.#send({ type: 'claim-card', typed, guest: guest.id })
          : OK;
      const arrived = isYetToArrive(evening.guests, guest) ? wait(batch.arrivals, guest.id) : OK;
      return Promise.all([claimed, arrived]).then(([claim, arrival]) =>
        claim.ok || !arrival.ok ? arrival : { ok: true, keptApart: true },
      );
    }
    if (!isLetIn(evening.guests, guest)) return refuse('not-let-in');
    switch (request.type) {
      case 'bet':
        return wait(batch.bets, { ...request, guest: guest.id });
      case 'answer':
        return wait(batch.answers, { ...request, guest: guest.id });
      case 'queue':
        return this.#queue(evening, guest, request.join);
      case 'ask-cashier':
      case 'withdraw-request':
        return this.#callCashier(evening, guest, request);
      default:
        return this.#playForPoints(guest, request);
    }
  }

  async #send(action: Action, refusals = REFUSALS): Promise<PhoneReply> {
    const reply = await this.#context.send(asCommand(action, this.#writer));
    return reply.ok ? OK : refuse(refusals[reply.refusal.code] ?? 'not-allowed');
  }

  #sendAlone({ id }: Guest, action: Action, refusals = REFUSALS): Answered {
    const [key, now] = [`${action.type === 'disown'} ${id}`, this.#context.uptime()];
    if (now - (this.#lastAt.get(key) ?? -Infinity) < PAUSE_MS) return refuse('too-fast');
    this.#lastAt.set(key, now);
    return this.#send(action, refusals);
  }

  /** Each has been checked by itself, so a refusal of them all is no phone's fault. */
  #sendTogether<Request>(
    waiting: readonly Waiting<Request>[],
    actionFor: (requests: Request[]) => Action,
  ): void {
    if (waiting.length === 0) return;
    const sent = this.#send(actionFor(waiting.map(({ request }) => request))).then((reply) =>
      reply.ok ? reply : refuse('try-again'),
    );
    for (const { answer } of waiting) answer(sent);
  }

  /** Answers those for whom `check` has a reply, and gives the rest. */
  #sift<Request>(
    waiting: readonly Waiting<Request>[],
    check: (request: Request, from: FromPhone) => Answered | null,
  ): Waiting<Request>[] {
    return waiting.filter(({ request, from, answer }) => {
      const reply = check(request, from);
      if (reply) answer(reply);
      return !reply;
    });
  }

  #correctName(evening: Evening, guest: Guest, name: string): Answered {
    // The reply to the name that made this guest may have been lost.
    if (name === guest.name) return OK;
    const refusal =
      guest.role === 'unconfirmed' ? nameChecker(evening)(name, guest.id) : 'not-allowed';
    return refusal
      ? refuse(refusal)
      : this.#sendAlone(guest, { type: 'correct-name', guest: guest.id, name });
  }

  #addNames(waiting: Batch['names']): void {
    if (waiting.length === 0) return;
    const evening = this.#writer.requireOpen();
    const check = nameChecker(evening);
    const ended = new Set(ofKind(evening.crowd.records, 'code').map(({ code }) => code));
    const taken = this.#sift(waiting, (name, { code }) => {
      const refusal = ended.has(code) ? 'unknown-code' : check(name);
      if (!refusal) ended.add(code);
      return refusal && refuse(refusal);
    });
    const names = taken.map(({ from: { code, address }, request: name }) => {
      const mustWait = address !== null && this.#addressesNamed.has(address);
      if (address) this.#addressesNamed.add(address);
      return { code, name, mustWait };
    });
    this.#sendTogether(taken, () => ({ type: 'add-names', names }));
  }

  #stake(betting: string, waiting: Batch['bets']): void {
    const evening = this.#writer.requireOpen();
    const check = betChecker(evening, betting);
    const changing = new Set<string>();
    const stake = (bets: CrowdBet[]): Action => ({
      type: 'stake',
      betting,
      bets: bets.map((bet) => pick(bet, 'guest', 'box', 'amount', 'places')),
    });
    const toFetch: Batch['bets'] = [];
    const taken = this.#sift(waiting, (bet) => {
      if (!changing.has(bet.guest) && isStakeOn(evening, betting, bet)) return OK;
      const refusal = check(bet);
      if (!refusal) changing.add(bet.guest);
      return refusal && refuse(refusal);
    }).filter(
      (each) => !evening.live || isHeldHere(evening, each.request.guest) || !toFetch.push(each),
    );
    this.#sendTogether(taken, stake);
    // A guest whom another laptop holds is fetched from it, which must not keep the others waiting.
    for (const { request, answer } of toFetch)
      answer(
        this.#send(stake([request]), {
          ...REFUSALS,
          'wrong-moment': 'too-late',
          'box-taken': 'at-another-table',
          'out-of-reach': 'at-another-table',
        }),
      );
  }

  #answer(step: string, waiting: Batch['answers']): void {
    const check = answerChecker(this.#writer.requireOpen(), step);
    const first = new Map<string, Answer>();
    const taken = this.#sift(waiting, ({ guest, answer }) => {
      const checked =
        (first.get(guest) ?? answer) === answer ? check(guest, answer) : 'answered-already';
      if (typeof checked === 'string') return refuse(checked);
      first.set(guest, answer);
      return checked ? null : OK;
    });
    this.#sendTogether(taken, (answers) => ({
      type: 'answer',
      step,
      answers: answers.map((each) => pick(each, 'guest', 'answer')),
    }));
  }

  #queue({ queue, guests }: Evening, guest: Guest, join: boolean): Answered {
    if (join === queue.some((waiting) => guests.idOf(waiting.guest) === guest.id)) return OK;
    // The projector calls those on the waiting list by name.
    if (guest.role === 'unconfirmed') return refuse('not-let-in');
    return this.#sendAlone(
      guest,
      { type: join ? 'join-queue' : 'leave-queue', guest: guest.id },
      { ...REFUSALS, 'box-taken': 'seated' },
    );
  }

  #callCashier(evening: Evening, guest: Guest, call: CashierCall): Answered {
    const heard = this.#cashierCalls.hear(evening, guest, call);
    if ('ok' in heard) return heard;
    return this.#send(heard, {
      ...REFUSALS,
      stale: 'not-offered',
      'wrong-moment': guest.presence === 'cashed-out' ? 'cashed-out' : 'not-offered',
      'not-enough-chips': 'overdrawn',
      'over-the-limit': 'asked-too-often',
    });
  }

  #playForPoints({ id }: Guest, request: RequestOf<'back' | 'vote'>): PhoneReply {
    const { tables } = this.#room;
    const table = tables.get(request.table);
    if (!table) return refuse('too-late');
    if (request.type === 'back' && request.table === this.#room.chipsTable())
      return refuse('too-late');
    const refusal =
      request.type === 'vote'
        ? table.vote(id, request.key, request.move)
        : table.back(id, request.box);
    if (refusal) return refuse(refusal);
    if (request.type === 'back')
      for (const other of tables.values()) if (other !== table) other.backsNext.delete(id);
    return OK;
  }
}
