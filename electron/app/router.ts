import { parse } from '../contract/fields.ts';
import {
  refusalFrom,
  Refused,
  replyWith,
  type RefusalCode,
  type Reply,
} from '../contract/refusal.ts';
import { pinSchema, requestSchema, type Command, type Request } from '../contract/requests.ts';
import type { Change } from '../core/change.ts';
import { deviceOf, ownRole, type Evening } from '../core/evening.ts';
import type { PinScope } from '../core/permissions.ts';
import { COMMANDS, FEATURES } from '../evening/features.ts';
import type { ApplyOptions } from '../evening/writer.ts';
import { HeldElsewhere } from '../features/laptops/holds.ts';
import { failureWords } from '../storage/failures.ts';
import { faultWords } from '../storage/log.ts';
import type { App } from './app.ts';
import type { Caller } from './caller.ts';
import { LastEntries } from './last-entries.ts';
import { DECLARATIONS, isOwnWork, pinScope, requireAllowed } from './permissions.ts';
import { answerQuestion } from './questions.ts';
import { isTask, runTask } from './tasks.ts';

/** More replies are remembered than can be given while a sender waits to try a request again. */
const REMEMBERED = 1000;

/** These refusals leave the request still to be done, so sending it again is another try. */
const RETRYABLE: readonly RefusalCode[] = [
  'pin-needed',
  'wrong-pin',
  'locked-out',
  'not-saved',
  'fault',
  'out-of-reach',
];
const LOGGED: readonly RefusalCode[] = ['not-saved', 'wrong-pin', 'locked-out', 'not-allowed'];

interface Call {
  readonly caller: Caller;
  readonly request: Request;
  readonly pin: string | undefined;
  readonly anyway: boolean;
}

/** The one way in: parse, check the caller, do it once, publish. */
export class Router {
  readonly #app: App;
  /** Replies are kept by id, oldest first. After a restart, the database knows which commands were applied. */
  readonly #replies = new Map<string, Promise<Reply<unknown>>>();
  readonly #lastEntries: LastEntries;

  constructor(app: App) {
    this.#app = app;
    this.#lastEntries = new LastEntries(app.dependencies.uptime);
  }

  /**
   * Never rejects. A command has been committed and published by the time that this returns, unless its
   * guest must first be fetched from another laptop. `anyway` goes ahead without them.
   */
  handle(
    caller: Caller,
    raw: unknown,
    rawPin?: unknown,
    anyway?: unknown,
  ): Promise<Reply<unknown>> {
    const checked = replyWith(() => {
      const request = parse(requestSchema, raw);
      requireAllowed(caller, request);
      return { caller, request, pin: parse(pinSchema, rawPin), anyway: anyway === true };
    });
    if (!checked.ok) return Promise.resolve(this.#logRefusal(checked));
    const { request } = checked.value;
    const route = (): Promise<Reply<unknown>> =>
      this.#route(checked.value).then(
        (value) => ({ ok: true, value: value ?? null }),
        (error: unknown) => this.#logRefusal(this.#replyToError(error)),
      );
    return 'id' in request ? this.#routeOnce(request.id, route) : route();
  }

  async #routeOnce(id: string, route: () => Promise<Reply<unknown>>): Promise<Reply<unknown>> {
    const pending = this.#replies.get(id) ?? route();
    this.#replies.set(id, pending);
    if (this.#replies.size > REMEMBERED)
      this.#replies.delete(this.#replies.keys().next().value ?? '');
    const reply = await pending;
    if (!reply.ok && RETRYABLE.includes(reply.refusal.code)) this.#replies.delete(id);
    return reply;
  }

  async #route(call: Call): Promise<unknown> {
    const { caller, request } = call;
    const app = this.#app;
    const closedEvening = 'evening' in request ? this.#closedEvening(request.evening) : null;
    // A laptop keeps its job, and the evening its PIN, for as long as its copy exists.
    if (closedEvening) requireAllowed({ ...caller, role: ownRole(closedEvening) }, request);
    const isOwn = isOwnWork(caller, request, () => ({
      number: deviceOf(app.writerFor(caller).requireOpen(), caller).number,
      lastEntry: this.#lastEntries.of(caller),
    }));
    // The hub has judged a forwarded command already.
    if (
      caller.padlock &&
      !isOwn &&
      (caller.staff || !DECLARATIONS[request.type].from.includes(caller.role))
    )
      throw new Refused('not-allowed', 'Only the host can do that. Ask them.');
    const admit = (evening?: Evening, change?: Change): void =>
      this.#admit(call, closedEvening, isOwn ? change?.pin : pinScope(request, evening, change));

    if (!('id' in request)) {
      admit();
      return answerQuestion(app, request, caller);
    }
    try {
      const waiting = isTask(request)
        ? (admit(), runTask(app, request, caller))
        : this.#apply(caller, request, { admit, anyway: call.anyway });
      return waiting instanceof Promise ? await waiting : waiting;
    } finally {
      app.publish(caller);
    }
  }

  /** Throws unless the caller has given the PIN for whatever needs it. `named` is a closed evening that the request is about. */
  #admit(
    { caller, request, pin, anyway }: Call,
    closedEvening: Evening | null,
    scope: PinScope | undefined,
  ): void {
    const { padlock, worksOn } = caller;
    if (!padlock) return;
    const hostPin = this.#app.pin;
    const evening = closedEvening ?? this.#app.openEvening;
    const isGuardedCopy =
      closedEvening && DECLARATIONS[request.type].readsCopy && !hostPin.isOwnFor(closedEvening);
    if (anyway && !FEATURES.commands[request.type]?.atTable)
      hostPin.admit('anyway', padlock, pin, evening);
    if (isGuardedCopy) hostPin.admit('money', padlock, pin, evening);
    // The practice table's chips are nobody's, but its projector is the room's.
    else if (scope && !((scope === 'chips' || scope === 'top-ups') && worksOn === 'practice'))
      hostPin.admit(scope, padlock, pin, evening);
  }

  /** Gives `null` also for an evening that cannot be read, which can then still be deleted. */
  #closedEvening(id: string | undefined): Evening | null {
    const { writer } = this.#app.databaseFile;
    if (!id || !writer || id === writer.evening?.id) return null;
    const reply = replyWith(() => writer.read(id, (evening) => evening));
    return reply.ok ? reply.value : null;
  }

  #apply(caller: Caller, command: Command, options: ApplyOptions): Promise<void> | undefined {
    const app = this.#app;
    const { id, type } = command;
    const { isEntry, locksPin } = COMMANDS[type];
    const noteEntry = ({ facts = [] }: Change): void => {
      if (isEntry && caller.padlock) this.#lastEntries.note(caller, { id, type, facts });
    };
    function apply(how: ApplyOptions): void {
      const change = app.apply(caller, command, { ...how, sender: caller });
      if (change) noteEntry(change);
      if (change && locksPin) caller.padlock?.lock();
    }
    try {
      return void apply(options);
    } catch (error) {
      // A command that was forwarded here is not forwarded again: its own laptop looks for the guest afresh.
      if (!(error instanceof HeldElsewhere) || !caller.padlock) throw error;
      // The caller has been admitted already.
      return app.laptops.requiredLink.holds
        .carryOut(command, error, () => apply({}), caller.staff)
        .then(() => noteEntry({}));
    }
  }

  #replyToError(error: unknown): Reply<never> {
    if (error instanceof Refused) return refusalFrom(error);
    this.#app.dependencies.log.error(faultWords(error));
    const message = `That did not work, because ${failureWords(error)}. Nothing has changed; Help has the log.`;
    return { ok: false, refusal: { code: 'fault', message } };
  }

  #logRefusal(reply: Reply<unknown>): Reply<unknown> {
    if (!reply.ok && LOGGED.includes(reply.refusal.code))
      this.#app.dependencies.log.warn(reply.refusal.message);
    return reply;
  }
}
