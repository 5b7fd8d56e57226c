import type {
  LaptopNetwork,
  NetworkChoices,
  Roster,
  StartLaptopNetwork,
} from '../../contract/laptop-network.ts';
import { covers, hubOf, isMember, membersOf, nameOf, type Live } from '../../evening/live/live.ts';
import { allOf, type ValueOf } from '../../evening/live/values.ts';
import { closingOf } from '../../evening/prizes/closing.ts';
import type { State } from '../../evening/state.ts';
import { roundInPlay } from '../../evening/table/table.ts';
import type { World } from '../../evening/world.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { faultWords, type Log } from '../../storage/log.ts';
import type { After } from '../timers.ts';
import { applyUpdates } from './applying.ts';
import { HoldRequests } from './hold-requests.ts';
import { Inbox } from './inbox.ts';
import { messageSchema, type AboutPhones, type Message } from './messages.ts';
import { Statuses, type Status } from './statuses.ts';

const STATUS_MS = 1000;

/** What a link is given to work with. */
export interface LinkContext {
  readonly version: string;
  readonly log: Log;
  readonly world: World;
  readonly uptime: () => number;
  readonly laptopNetwork: StartLaptopNetwork;
  readonly after: After;
  choices(): NetworkChoices;
  admit(job: unknown): unknown;
  onChange(): void;
  onPhones(message: AboutPhones): void;
  onPin(pin: ValueOf<'pin'>['is']): void;
  /** The hub has closed the evening, switched More laptops off, or removed this one. */
  onEnd(closed: boolean): void;
}

/** This laptop's part in one live evening, for as long as one writer holds it. */
export class Link {
  readonly writer: EveningWriter;
  readonly network: LaptopNetwork;
  readonly statuses: Statuses;
  readonly holds: HoldRequests;
  isLinked = false;
  /** It has been stopped, or its network has failed. */
  hasEnded = false;
  readonly #context: LinkContext;
  readonly #inbox = new Inbox();
  /** How much of each document the network has. */
  readonly #handedOver: Record<string, number> = {};
  readonly #leaving = new Map<string, Live['counts']>();
  /** As it was when it was last live. */
  #state: State;
  #live: Live;
  #roster = '';
  #isDue = false;

  constructor(writer: EveningWriter, live: Live, context: LinkContext) {
    [this.writer, this.#state, this.#live, this.#context] = [
      writer,
      writer.requireOpen(),
      live,
      context,
    ];
    this.statuses = new Statuses(context.uptime);
    this.holds = new HoldRequests(writer, {
      send: (to, message) => this.send(to, message),
      after: context.after,
      newId: context.world.newId,
    });
    this.network = context.laptopNetwork(
      {
        linked: (address) => this.#attempt(() => this.#onLinked(address)),
        removed: () => this.#attempt(() => context.onEnd(false)),
        received: (stretch) => {
          this.#handedOver[stretch.document] = stretch.from + stretch.updates.length;
          this.#inbox.add(stretch);
          this.follow();
        },
        heard: (from, message) => this.#attempt(() => this.#hear(from, message)),
        admit: context.admit,
        warn: (line) => context.log.warn(line),
      },
      () => (this.hasEnded = true),
    );
    this.#everySecond();
  }

  /** To be called after any command. It does its work once the windows have their views. */
  follow(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    this.#context.after(0, () => {
      this.#isDue = false;
      this.#attempt(() => this.#catchUp());
    });
  }

  /** Tells the others, if that is because the evening is no longer live here. */
  stop(): Promise<void> {
    const { evening } = this.writer.state ?? this.writer.closed ?? this.#state;
    if (!evening.live && evening.main) this.send(null, { type: 'ended', closed: !evening.open });
    else if (!evening.live)
      this.send(hubOf(this.#live).laptop, { type: 'leaving', counts: this.#live.counts });
    this.hasEnded = true;
    return this.network.stop();
  }

  #attempt(work: () => void): void {
    if (this.hasEnded || !this.#refresh()) return;
    try {
      work();
    } catch (error) {
      this.#context.log.error(`Could not keep up with the other laptops: ${faultWords(error)}`);
    }
  }

  #refresh(): boolean {
    const { state } = this.writer;
    const live = state?.evening.live;
    if (!state || !live) return false;
    const [before, { prizes }] = [this.#state.evening, state.evening];
    [this.#state, this.#live] = [state, live];
    if (live.values.pin !== before.live?.values.pin)
      this.#context.onPin(live.values.pin?.['']?.is ?? null);
    if (state.evening.main && prizes.endsAt !== before.prizes.endsAt) this.#giveStatus();
    return true;
  }

  #act(command: Parameters<EveningWriter['act']>[0]): void {
    if (!this.writer.act(command)) return;
    this.#refresh();
    this.follow();
    this.#context.onChange();
  }

  /** Gives `false` if this laptop is cut off. */
  send(to: string | null, message: Message): boolean {
    const isSent = this.isLinked && !this.hasEnded;
    if (isSent) void this.network.send(to, message);
    return isSent;
  }

  #catchUp(): void {
    if (!this.#handOver()) return this.follow();
    this.#tellRoster();
    const batch = this.#inbox.next(this.#live);
    if (batch.length === 0) return this.#whenLevel();
    const apply = (): void => applyUpdates(this.writer, batch, this.#context.log);
    // Of a long run, only the last waits for the disk.
    if (this.#inbox.hasMoreAfter(batch, this.#live)) this.writer.store.provisionally(apply);
    else apply();
    this.#refresh();
    this.holds.onStored(this.#live.counts);
    this.follow();
    this.#context.onChange();
  }

  /** A document at a time, since at launch it is all of them. Gives whether that was the last. */
  #handOver(): boolean {
    const [document, another] = Object.entries(this.#live.counts)
      .filter(([name, count]) => count > (this.#handedOver[name] ?? 0))
      .map(([name]) => name);
    if (!document) return true;
    const from = this.#handedOver[document] ?? 0;
    const updates = this.writer.store.updates(this.#state.evening.id, document, from);
    this.#handedOver[document] = from + updates.length;
    void this.network.add({ document, from, updates });
    return !another;
  }

  #tellRoster(): void {
    const [{ evening, table }, live] = [this.#state, this.#live];
    const roster: Roster = {
      ...this.#context.choices(),
      evening: evening.id,
      title: evening.settings.title,
      version: this.#context.version,
      self: table.id,
      hub: hubOf(live),
      paired: membersOf(live).map(({ id, number, key }) => ({
        ...{ id, number, key },
        address: live.values.address?.[id]?.is ?? null,
      })),
      removed: allOf(live.values, 'removed').map(({ of }) => of),
    };
    const told = JSON.stringify(roster);
    if (told === this.#roster) return;
    this.#roster = told;
    if (isMember(live, table.id)) void this.network.takePart(roster);
    else this.#context.onEnd(false);
  }

  /** What must wait until all that another laptop had is here. */
  #whenLevel(): void {
    const [{ table }, live] = [this.#state, this.#live];
    for (const [laptop, counts] of this.#leaving) {
      if (!covers(live.counts, counts)) continue;
      this.#leaving.delete(laptop);
      this.writer.apply({ type: 'remove-laptop', id: this.#context.world.newId(), laptop });
      return this.follow();
    }
    if (!live.own.restored) return;
    const isLevel = membersOf(live)
      .filter(({ id, job }) => id !== table.id && (job !== 'screen' || id === hubOf(live).laptop))
      .map(({ id }) => this.statuses.of(id))
      .every((status) => status && covers(live.counts, status.counts));
    if (isLevel) this.#act({ type: 'catch-up' });
  }

  #onLinked(address: string | null): void {
    const { id: of } = this.#state.table;
    this.isLinked = address !== null;
    if (!address) this.statuses.cutOff();
    if (address && address !== this.#live.values.address?.[of]?.is)
      this.#act({ type: 'share', value: { kind: 'address', of, is: address } });
    this.#giveStatus();
    this.#context.onChange();
  }

  #status(): Status {
    const { endsAt, handsLeft } = closingOf(this.#state);
    return {
      type: 'status',
      counts: this.#live.counts,
      msLeft: endsAt === null ? null : endsAt - this.#context.world.now(),
      handsLeft,
      inPlay: roundInPlay(this.#state.table) !== null,
    };
  }

  #giveStatus(): void {
    const status = this.#status();
    this.statuses.give(status);
    this.send(null, status);
  }

  #everySecond(): void {
    if (this.hasEnded) return;
    this.#attempt(() => {
      this.#giveStatus();
      this.holds.askForSeated(this.#live);
      if (this.#state.evening.main) this.#followClosing(this.#status());
      this.follow();
    });
    this.#context.after(STATUS_MS, () => this.#everySecond());
  }

  #followClosing({ msLeft }: Status): void {
    const left = membersOf(this.#live).flatMap(({ id, job }) =>
      job === 'table' ? (this.statuses.of(id)?.handsLeft ?? []) : [],
    );
    const handsLeft = left.length > 0 ? Math.max(...left) : null;
    this.#act({ type: 'follow-closing', msLeft, handsLeft });
  }

  #hear(from: string, raw: unknown): void {
    const { data: message } = messageSchema.safeParse(raw);
    const isFromHub = from === hubOf(this.#live).laptop;
    if (!message || (message.type === 'ended' && !isFromHub))
      return this.#context.log.warn(`Refused a malformed message from ${nameOf(this.#live, from)}`);
    switch (message.type) {
      case 'status':
        this.statuses.hear(from, message);
        if (isFromHub) this.#followClosing(message);
        return this.#live.own.restored ? this.follow() : undefined;
      case 'fetch':
      case 'carry-out':
        this.send(from, this.holds.answer(from, message));
        this.follow();
        return this.#context.onChange();
      case 'reply':
        return this.holds.onReply(message);
      case 'crowd':
        return isFromHub ? this.#context.onPhones(message) : undefined;
      case 'feed': {
        const isOwn = message.feed.shown.number === this.#live.values.member?.[from]?.is.number;
        return isOwn ? this.#context.onPhones(message) : undefined;
      }
      case 'leaving':
        this.#leaving.set(from, message.counts);
        return this.follow();
      case 'ended':
        for (let batch; (batch = this.#inbox.next(this.#live)).length > 0; this.#refresh())
          applyUpdates(this.writer, batch, this.#context.log);
        return this.#context.onEnd(message.closed);
    }
  }
}
