// The one thing that a command waits for: a guest whom another laptop holds.
import { Refused, replyWith } from '../../contract/refusal.ts';
import type { Command } from '../../contract/requests.ts';
import type { Evening } from '../../core/evening.ts';
import { recordsOfGuest } from '../../core/guests/details.ts';
import { ofKind } from '../../core/records/record.ts';
import { COMMANDS } from '../../evening/features.ts';
import { covers, type Counts } from '../../evening/updates.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { isCount } from '../../features/cashier/entry.ts';
import { guestsAtTable, HeldElsewhere, laptopHolding } from '../../features/laptops/holds.ts';
import { laptopCaller, type Route } from '../caller.ts';
import type { After } from '../timers.ts';
import type { Message, MessageOf } from './messages.ts';

/** The wait is short, so that the dealer is told within a second. */
const LONGEST_WAIT_MS = 800;
/** The hold may have moved on by the time that it is asked for. */
const MOST_TRIES = 4;

export interface HoldChannel {
  /** Gives `false` if this laptop is cut off. */
  send(to: string, message: Message): boolean;
  /** Counts the updates that are stored here, once every record is in one. */
  counts(): Counts;
  readonly after: After;
  newId(): string;
  readonly route: Route;
}

type Reply = MessageOf<'reply'>;
export class HoldRequests {
  readonly #writer: EveningWriter;
  readonly #channel: HoldChannel;
  readonly #awaited = new Map<string, (reply: Reply) => void>();
  readonly #awaitedCounts = new Map<Counts, () => void>();

  constructor(writer: EveningWriter, channel: HoldChannel) {
    this.#writer = writer;
    this.#channel = channel;
  }

  /** `retry` applies the command here, as was first tried. `staff` is the device that sent it, if it is not this laptop's own. */
  async carryOut(
    command: Command,
    first: HeldElsewhere,
    retry: () => void,
    staff: string | null = null,
  ): Promise<void> {
    const late = new Promise<void>((resolve) => this.#channel.after(LONGEST_WAIT_MS, resolve));
    const evening = this.#writer.requireOpen();
    let held = first;
    for (let tries = 0; tries < MOST_TRIES && held.holders.size > 0; tries++) {
      const isHandedOver = held.throughHolder && held.holders.size === 1;
      const { inPerson = false } = COMMANDS[command.type];
      const asked = [...held.holders].map(([laptop, guests]) => {
        const sent = isHandedOver ? command : this.#passHoldsCommand(evening, guests, inPerson);
        const id = this.#forward(laptop, sent, isHandedOver ? staff : null);
        return id ? this.#awaitReply(id, late) : null;
      });
      if (asked.includes(null)) break;
      const replies = await Promise.all(asked.filter((reply) => reply !== null));
      const refusal = replies.find((reply) => reply?.refusal)?.refusal;
      if (replies.includes(undefined)) {
        const check = staff ? 'ask the host' : 'look at their statement';
        const unsure = ` It may yet go through, so ${check} before you enter it again.`;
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

  /** Gives the command that asks another laptop to pass these guests to this one. */
  #passHoldsCommand({ ownLaptop }: Evening, guests: readonly string[], inPerson: boolean): Command {
    return { type: 'pass-holds', id: this.#channel.newId(), to: ownLaptop.id, guests, inPerson };
  }

  /** Gives the id that the reply will have, or `null` if this laptop is cut off. */
  #forward(laptop: string, command: Command, staff: string | null = null): string | null {
    const id = this.#channel.newId();
    const counts = this.#channel.counts();
    return this.#channel.send(laptop, { type: 'forward', id, command, staff, counts }) ? id : null;
  }

  /** Gives the reply once what it tells of has been stored here too, or there is no more time. */
  async #awaitReply(id: string, late: Promise<void>): Promise<Reply | undefined> {
    const replied = new Promise<Reply>((resolve) => this.#awaited.set(id, resolve));
    const reply = await Promise.race([replied, late]);
    this.#awaited.delete(id);
    if (!reply) return undefined;
    const stored = new Promise<void>((resolve) => this.#awaitedCounts.set(reply.counts, resolve));
    if (this.#writer.evening) this.onStored(this.#channel.counts());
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

  /** Asks for the guests who were seated anyway. Nobody waits for the answer. */
  askForSeated(evening: Evening): void {
    const { allowances = {}, restored } = evening.live ?? {};
    const seated = guestsAtTable(evening).filter((id) => id in allowances);
    for (const guest of restored ? [] : new Set(seated)) {
      const laptop = laptopHolding(evening, guest);
      if (laptop !== evening.ownLaptop.id)
        this.#forward(laptop, this.#passHoldsCommand(evening, [guest], true));
    }
  }

  /** A final count replaces the one before, so whoever enters it must have seen that one. */
  #requireCountsHeard(evening: Evening, { command, counts }: MessageOf<'forward'>): void {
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

  async answer(from: string, forwarded: MessageOf<'forward'>): Promise<Reply> {
    const caller = replyWith(() => {
      const { evening } = this.#writer;
      if (!evening) throw new Refused('wrong-moment', 'The evening has been closed.');
      this.#requireCountsHeard(evening, forwarded);
      return laptopCaller(evening, from, forwarded.staff);
    });
    const done = caller.ok ? await this.#channel.route(caller.value, forwarded.command) : caller;
    const refusal = done.ok ? null : done.refusal;
    return { type: 'reply', id: forwarded.id, counts: this.#channel.counts(), refusal };
  }
}
