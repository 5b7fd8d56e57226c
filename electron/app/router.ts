import { parse } from '../contract/fields.ts';
import {
  refusalFrom,
  Refused,
  replyWith,
  type RefusalCode,
  type Reply,
} from '../contract/refusal.ts';
import { pinSchema, requestSchema, type Command, type Request } from '../contract/requests.ts';
import type { Context } from '../evening/change.ts';
import type { Evening } from '../evening/evening.ts';
import { HeldElsewhere } from '../evening/live/holds.ts';
import type { State } from '../evening/state.ts';
import { isTableCommand } from '../evening/table/commands.ts';
import type { Admit } from '../evening/writer.ts';
import { failureWords } from '../storage/failures.ts';
import { faultWords } from '../storage/log.ts';
import type { App } from './app.ts';
import type { Desktop } from './desktop.ts';
import { ownActor } from './laptops/jobs.ts';
import { pinScope, readsCopy, requireAllowed, type Actor } from './permissions.ts';
import { answer } from './questions.ts';
import { isTask, runTask } from './tasks.ts';

/** More than can be sent while a sender waits to try one again. */
const REMEMBERED = 1000;

/** These leave the request still to be done, so sending it again is another try. */
const PASSING: readonly RefusalCode[] = [
  'pin-needed',
  'wrong-pin',
  'locked-out',
  'not-saved',
  'fault',
  'out-of-reach',
];
const LOGGED: readonly RefusalCode[] = ['not-saved', 'wrong-pin', 'locked-out', 'not-allowed'];

/** The one way in: parse, check the sender, do it once, publish. */
export class Router {
  readonly #app: App;
  readonly #desktop: Desktop;
  /** By id, oldest first. A command that was applied is also known by the database, after a restart. */
  readonly #replies = new Map<string, Promise<Reply<unknown>>>();

  constructor(app: App, desktop: Desktop) {
    this.#app = app;
    this.#desktop = desktop;
  }

  /**
   * Never rejects. A command has been committed and published by the time that this returns, unless its
   * guest must first be fetched from another laptop. `anyway` goes ahead without them.
   */
  handle(actor: Actor, raw: unknown, rawPin?: unknown, anyway?: unknown): Promise<Reply<unknown>> {
    const checked = replyWith(() => {
      const request = parse(requestSchema, raw);
      requireAllowed(actor, request);
      return { request, pin: parse(pinSchema, rawPin) };
    });
    if (!checked.ok) return Promise.resolve(this.#logged(checked));
    const { request, pin } = checked.value;
    const route = (): Promise<Reply<unknown>> =>
      this.#route(actor, request, pin, anyway === true).then(
        (value) => ({ ok: true, value: value ?? null }),
        (error: unknown) => this.#logged(this.#failed(error)),
      );
    return 'id' in request ? this.#once(request.id, route) : route();
  }

  async #once(id: string, route: () => Promise<Reply<unknown>>): Promise<Reply<unknown>> {
    const pending = this.#replies.get(id) ?? route();
    this.#replies.set(id, pending);
    if (this.#replies.size > REMEMBERED)
      this.#replies.delete(this.#replies.keys().next().value ?? '');
    const reply = await pending;
    if (!reply.ok && PASSING.includes(reply.refusal.code)) this.#replies.delete(id);
    return reply;
  }

  async #route(
    actor: Actor,
    request: Request,
    pin: string | undefined,
    anyway: boolean,
  ): Promise<unknown> {
    const app = this.#app;
    const named = 'evening' in request ? this.#closedEvening(request.evening) : null;
    // A laptop keeps its job, and the evening its PIN, for as long as its copy exists.
    if (named && actor !== 'host') requireAllowed(ownActor(named), request);
    const admit = (...about: [Evening, Context] | []): void => {
      const state = named ?? app.databaseFile.writer?.state ?? null;
      const isGuardedCopy =
        named && actor !== 'host' && readsCopy(request) && !app.pin.isOwnFor(named);
      const scope = isGuardedCopy ? 'money' : pinScope(actor, request, ...about);
      if (anyway && !isTableCommand(request)) app.pin.admit('anyway', pin, state);
      // The practice table's chips are nobody's, but its projector is the room's.
      if (scope && !(scope === 'chips' && app.practice)) app.pin.admit(scope, pin, state);
    };
    if (!('id' in request)) {
      admit();
      return answer(app, request, this.#desktop);
    }
    try {
      const waiting = isTask(request)
        ? (admit(), runTask(app, request, this.#desktop))
        : this.#apply(request, admit, anyway);
      return waiting instanceof Promise ? await waiting : waiting;
    } finally {
      app.publish();
    }
  }

  /** `null` too for one that cannot be read, which can still be deleted. */
  #closedEvening(id: string | undefined): State | null {
    const { writer } = this.#app.databaseFile;
    if (!id || !writer || id === writer.state?.evening.id) return null;
    const reply = replyWith(() => writer.read(id, (state) => state));
    return reply.ok ? reply.value : null;
  }

  #apply(command: Command, admit: Admit, anyway: boolean): Promise<void> | undefined {
    const app = this.#app;
    try {
      return void app.apply(command, admit, anyway);
    } catch (error) {
      if (!(error instanceof HeldElsewhere)) throw error;
      // The sender has been admitted already.
      const retry = (): void => app.apply(command, () => undefined);
      return app.laptops.requiredLink.holds.carryOut(command, error, retry);
    }
  }

  #failed(error: unknown): Reply<never> {
    if (error instanceof Refused) return refusalFrom(error);
    this.#app.dependencies.log.error(faultWords(error));
    const message = `That did not work, because ${failureWords(error)}. Nothing has changed; Help has the log.`;
    return { ok: false, refusal: { code: 'fault', message } };
  }

  #logged(reply: Reply<unknown>): Reply<unknown> {
    if (!reply.ok && LOGGED.includes(reply.refusal.code))
      this.#app.dependencies.log.warn(reply.refusal.message);
    return reply;
  }
}
