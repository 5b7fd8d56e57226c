import type { Reply } from '../contract/refusal.ts';
import type { Action, Command } from '../contract/requests.ts';
import type { ClockView } from '../contract/table-games/views.ts';
import type { EveningWriter } from '../evening/writer.ts';
import { timedStep, type TimedStep } from '../features/table-games/timetable.ts';
import { asCommand } from './as-command.ts';
import type { After } from './timers.ts';

/** Once everybody has answered, a step lasts only this much longer: to change a bet, or for the dealer to undo a slip. */
const GRACE_MS = { bets: 3000, decisions: 800 };
const RETRY_MS = 1000;

interface Running {
  step: TimedStep;
  endsAt: number;
  heldAt: number | null;
  answeredAt: number | null;
  /** When the clock will press; `null` while it is held. */
  dueAt: number | null;
}

export interface ClockContext {
  /** The evening that the windows show. Practice takes the projector, and no other round may then deal itself. */
  shownWriter(): EveningWriter | null;
  /** The guests whose phones are connected. */
  guestsPresent(): Iterable<string>;
  /** Takes a press to that evening, as the dealer's own would go. */
  press(command: Command): Promise<Reply<unknown>>;
  readonly now: () => number;
  readonly after: After;
  readonly afterShowing: After;
}

/** Presses for the dealer when a step of a room round or of roulette has had its time. After a restart, the step has all of it again. */
export class GameClock {
  readonly #context: ClockContext;
  #running: Running | null = null;

  constructor(context: ClockContext) {
    this.#context = context;
  }

  get view(): ClockView | null {
    if (!this.#running?.step.asks) return null;
    const { step, endsAt, heldAt, dueAt } = this.#running;
    const msLeft = Math.min(
      step.ms,
      Math.max(0, (dueAt ?? endsAt) - (heldAt ?? this.#context.now())),
    );
    return { ms: step.ms, msLeft, endsAt: dueAt };
  }

  /** To be called after any command, and before the views are made. */
  follow(): void {
    const writer = this.#context.shownWriter();
    const evening = writer?.evening;
    const now = this.#context.now();
    const step =
      evening &&
      timedStep(evening, writer.context.features, now, () => this.#context.guestsPresent());
    if (!step) return this.stop();
    if (this.#running?.step.key !== step.key)
      this.#running = { step, endsAt: now + step.ms, heldAt: null, answeredAt: null, dueAt: null };
    const running = this.#running;
    const isHeld = evening.table?.crowd.isHeld && !step.isOnProjector;
    if (!isHeld && running.heldAt !== null) running.endsAt += now - running.heldAt;
    running.step = step;
    running.heldAt = isHeld ? (running.heldAt ?? now) : null;
    running.answeredAt = step.isAnswered && !isHeld ? (running.answeredAt ?? now) : null;

    const early =
      step.asks && running.answeredAt !== null
        ? running.answeredAt + GRACE_MS[step.asks]
        : Infinity;
    this.#pressAt(running, isHeld ? null : Math.min(running.endsAt, early));
  }

  stop(): void {
    this.#running = null;
  }

  #pressAt(running: Running, dueAt: number | null): void {
    if (dueAt === running.dueAt) return;
    running.dueAt = dueAt;
    if (dueAt === null) return;
    const pressIfDue = (): void => {
      if (this.#running === running && running.dueAt === dueAt) void this.#press(running);
    };
    this.#context.after(Math.min(running.step.ms, dueAt - this.#context.now()), () =>
      running.step.isOnProjector ? this.#context.afterShowing(0, pressIfDue) : pressIfDue(),
    );
  }

  async #press(running: Running): Promise<void> {
    const { press } = running.step;
    const reply = await this.#send(press);
    if (reply.ok || this.#running !== running) return;
    // A deal that is refused needs the dealer. Any other step is tried until the disk will take it.
    if (press.type === 'deal' && (await this.#send({ type: 'deal-itself', on: false })).ok) return;
    running.endsAt = this.#context.now() + RETRY_MS;
    running.answeredAt = null;
    this.follow();
  }

  #send(action: Action): Promise<Reply<unknown>> {
    return this.#context.press(asCommand(action, this.#context.shownWriter() as EveningWriter));
  }
}
