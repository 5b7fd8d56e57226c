// The one thing that a command waits for: a guest whom another laptop holds.
import { Refused, replyWith } from '../../contract/refusal.ts';
import type { Command } from '../../contract/requests.ts';
import { isCount } from '../../evening/chips/cashier-entry.ts';
import type { Evening } from '../../evening/evening.ts';
import { guestsAt, HeldElsewhere, holderOf } from '../../evening/live/holds.ts';
import { covers, type Counts } from '../../evening/live/update.ts';
import { recordsOfGuest } from '../../evening/transfer/records/details.ts';
import { ofKind } from '../../evening/transfer/records/record.ts';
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
  /** Of the updates that are stored here, once every record is in one. */
  counts(): Counts;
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
          ? { type: 'carry-out', id, command, counts: this.#line.counts() }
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
    if (this.#writer.evening) this.onStored(this.#line.counts());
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
  askForSeated(evening: Evening): void {
    const { allowances = {}, restored } = evening.live ?? {};
    const seated = guestsAt(evening, evening.table).filter((id) => id in allowances);
    for (const guest of restored ? [] : new Set(seated)) {
      const [holder, id] = [holderOf(evening, guest), this.#line.newId()];
      if (holder !== evening.ownLaptop.id)
        this.#line.send(holder, { type: 'fetch', id, guests: [guest], inPerson: true });
    }
  }

  /** A final count replaces the one before, so whoever enters it must have seen that one. */
  #requireCountsHeard(evening: Evening, { command, counts }: MessageOf<'carry-out'>): void {
    if (command.type !== 'final-count' && command.type !== 'cash-out') return;
    const { records, updates } = this.#writer.store;
    const made = ofKind(recordsOfGuest(evening, command.guest, records), 'cashier').filter(isCount);
    const unheard = made.length > 0 && updates.idsBeyond(evening.id, counts);
    if (unheard && made.some(({ id }) => unheard.has(id)))
      throw new Refused(
        'stale',
        `${evening.guests.get(command.guest).name}’s chips have just been counted at another laptop. Look at that count first.`,
      );
  }

  /** The PIN was asked for where the command was made. */
  answer(from: string, asking: Asking): Reply {
    const done = replyWith(() => {
      if (!this.#writer.evening) throw new Refused('wrong-moment', 'The evening has been closed.');
      const actor = actorAt(this.#writer.evening, from);
      if (asking.type === 'fetch' && actor === 'dealer')
        return this.#writer.act({ ...asking, type: 'pass-holds', to: from });
      if (asking.type === 'fetch' || !THROUGH_THE_HOLDER.includes(asking.command.type))
        throw new Refused('not-allowed', 'That cannot be done from here.');
      requireAllowed(actor, asking.command);
      this.#requireCountsHeard(this.#writer.evening, asking);
      return this.#writer.apply(asking.command);
    });
    const refusal = done.ok ? null : done.refusal;
    return { type: 'reply', id: asking.id, counts: this.#line.counts(), refusal };
  }
}
