// The one thing that a command waits for: a guest whom another laptop holds.
import { Refused, replyWith } from '../../contract/refusal.ts';
import type { Command } from '../../contract/requests/commands.ts';
import { requireLive } from '../../evening/live/following.ts';
import { guestsAt, HeldElsewhere, holderOf } from '../../evening/live/holds.ts';
import { covers, type Counts, type Live } from '../../evening/live/live.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { requireAllowed } from '../permissions.ts';
import type { After } from '../timers.ts';
import { actorAt } from './jobs.ts';
import type { Message, MessageOf } from './messages.ts';

/** So that the dealer is told within a second. */
const LONGEST_WAIT_MS = 800;
/** The hold may have moved on by the time that it is asked for. */
const MOST_TRIES = 4;

const THROUGH_THE_HOLDER: readonly Command['type'][] = [
  'chips-out',
  'final-count',
  'cash-out',
  'adjust',
  'take-back-top-up',
  'reverse',
  'reverse-donation',
  'choose',
];

export interface Line {
  /** Gives `false` if this laptop is cut off. */
  send(to: string, message: Message): boolean;
  readonly after: After;
  newId(): string;
}

type Reply = MessageOf<'reply'>;
type Asking = MessageOf<'fetch' | 'carry-out'>;

export class HoldRequests {
  readonly #writer: EveningWriter;
  readonly #line: Line;
  readonly #awaited = new Map<string, (reply: Reply) => void>();
  readonly #awaitedCounts = new Map<Counts, () => void>();

  constructor(writer: EveningWriter, line: Line) {
    this.#writer = writer;
    this.#line = line;
  }

  /** `retry` applies the command here, as was first tried. */
  async carryOut(command: Command, first: HeldElsewhere, retry: () => void): Promise<void> {
    const late = new Promise<void>((resolve) => this.#line.after(LONGEST_WAIT_MS, resolve));
    let held = first;
    for (let tries = 0; tries < MOST_TRIES && held.holders.size > 0; tries++) {
      const isHandedOver = held.throughHolder && held.holders.size === 1;
      const inPerson = command.type === 'seat' || command.type === 'back';
      const asked = [...held.holders].map(([holder, guests]) => {
        const id = this.#line.newId();
        const asking: Asking = isHandedOver
          ? { type: 'carry-out', id, command }
          : { type: 'fetch', id, guests, inPerson };
        return this.#line.send(holder, asking) ? this.#replyTo(id, late) : null;
      });
      if (asked.includes(null)) break;
      const replies = await Promise.all(asked.filter((reply) => reply !== null));
      const refusal = replies.find((reply) => reply?.refusal)?.refusal;
      if (replies.includes(undefined)) {
        const unsure =
          ' It may yet go through, so look at their statement before you enter it again.';
        throw new Refused('out-of-reach', held.message + (isHandedOver ? unsure : ''));
      }
      if (isHandedOver && !refusal) return;
      const isFinal = refusal && refusal.code !== 'out-of-reach';
      if (isHandedOver && isFinal) throw new Refused(refusal.code, refusal.message);
      try {
        return retry();
      } catch (error) {
        if (!(error instanceof HeldElsewhere)) throw error;
        const isSame = JSON.stringify([...error.holders]) === JSON.stringify([...held.holders]);
        if (isSame) throw isFinal ? new Refused(refusal.code, refusal.message) : error;
        held = error;
      }
    }
    throw held;
  }

  /** Once what it tells of has been stored here too, or there is no more time. */
  async #replyTo(id: string, late: Promise<void>): Promise<Reply | undefined> {
    const given = new Promise<Reply>((resolve) => this.#awaited.set(id, resolve));
    const reply = await Promise.race([given, late]);
    this.#awaited.delete(id);
    if (!reply) return undefined;
    const stored = new Promise<void>((resolve) => this.#awaitedCounts.set(reply.counts, resolve));
    this.onStored(this.#writer.state?.evening.live?.counts ?? {});
    await Promise.race([stored, late]);
    this.#awaitedCounts.delete(reply.counts);
    return reply;
  }

  onReply(reply: Reply): void {
    this.#awaited.get(reply.id)?.(reply);
  }

  onStored(counts: Counts): void {
    for (const [awaited, resolve] of this.#awaitedCounts) if (covers(counts, awaited)) resolve();
  }

  /** For those who were seated anyway. Nobody waits for the answer. */
  askForSeated(live: Live): void {
    const { evening, table } = this.#writer.requireOpen();
    const seated = guestsAt(evening, table).filter((id) => id in live.own.allowances);
    for (const guest of live.own.restored ? [] : new Set(seated)) {
      const [holder, id] = [holderOf(evening, live, guest), this.#line.newId()];
      if (holder !== table.id)
        this.#line.send(holder, { type: 'fetch', id, guests: [guest], inPerson: true });
    }
  }

  /** The PIN was asked for where the command was made. */
  answer(from: string, asking: Asking): Reply {
    const live = (): Live => requireLive(this.#writer.requireOpen().evening);
    const actor = actorAt(live(), from);
    const done = replyWith(() => {
      if (asking.type === 'fetch' && actor === 'dealer')
        return this.#writer.act({ ...asking, type: 'pass-holds', to: from });
      if (asking.type === 'fetch' || !THROUGH_THE_HOLDER.includes(asking.command.type))
        throw new Refused('not-allowed', 'That cannot be done from here.');
      requireAllowed(actor, asking.command);
      return this.#writer.apply(asking.command);
    });
    const refusal = done.ok ? null : done.refusal;
    return { type: 'reply', id: asking.id, counts: live().counts, refusal };
  }
}
