import type {
  LaptopEvents,
  LaptopNetwork,
  NetworkChoices,
  Stretch,
} from '../../contract/laptops/laptop-network.ts';
import { USUAL_PHONE_PORT } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import { requireLive } from '../../core/laptops/live.ts';
import { hubOf, laptopNameOf, laptopNumbers } from '../../core/laptops/members.ts';
import type { EveningRecord } from '../../core/records/record.ts';
import type { OwnCommand } from '../../evening/features.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { openDecisions } from '../../features/laptops/decisions.ts';
import { closingOf } from '../../features/prizes/last-hands.ts';
import { crowdOnTheFelt } from '../../features/table/crowd-play.ts';
import { roundInPlay } from '../../features/table/table.ts';
import type { Route } from '../caller.ts';
import type { Dependencies } from '../dependencies.ts';
import { ArrivingRecords } from './arriving-records.ts';
import { Digest } from './digest.ts';
import { HoldRequests } from './hold-requests.ts';
import { Inbox, type Received } from './inbox.ts';
import { followClose, followHub, followRecords } from './keeping-in-step.ts';
import { EveningLog } from './log.ts';
import { messageSchema, type AboutPhones, type Message } from './messages.ts';
import { hasCaughtUp } from './room.ts';
import { rosterOf } from './roster.ts';
import { Statuses, type Status } from './statuses.ts';

const STATUS_MS = 1000;
/** The decisions are counted again after this many statuses, if there has been anything new. */
const STATUSES_A_COUNT = 3;

/** What a link is given to work with. */
export interface LinkContext extends Dependencies {
  readonly route: Route;
  choices(): NetworkChoices;
  greeting(evening: Evening): { readonly isErased: boolean };
  readonly events: Pick<LaptopEvents, 'admit' | 'greet' | 'greeted'>;
  onChange(): void;
  onSecond(): void;
  onPhones(message: AboutPhones): void;
  /** This laptop has followed the hub in closing the evening. */
  onClosed(): void;
}

/** This laptop's part in one live evening, open or closed, for as long as one writer holds it. */
export class Link {
  readonly writer: EveningWriter;
  readonly network: LaptopNetwork;
  readonly statuses: Statuses;
  readonly holds: HoldRequests;
  readonly log: EveningLog;
  /** The evening is kept as it last was while it was still this link's. */
  evening: Evening;
  /** This laptop would listen here as the hub. The address is `null` while the laptop is cut off. */
  address: string | null = null;
  /** Why the link's last write was refused, until a write succeeds. */
  notSaved: string | null = null;
  /** This many decisions were open when they were last counted. */
  decisions = 0;
  /** The link has been stopped, or its network has failed. */
  hasEnded = false;
  readonly #context: LinkContext;
  readonly #inbox = new Inbox();
  readonly #arrivingRecords: ArrivingRecords;
  readonly #digest: Digest;
  /** The stored pages that the network has yet to be given. */
  #pages: Iterator<Stretch, undefined> | null;
  #lastRoster = '';
  #lastNews = '';
  #isDue = false;
  #isBusy = true;
  #hasApplied = true;
  #linkedAt = Infinity;
  #inPlayAt = -Infinity;
  #counted = { statuses: 0, digest: '' };

  constructor(writer: EveningWriter, evening: Evening, context: LinkContext) {
    [this.writer, this.evening, this.#context] = [writer, evening, context];
    this.statuses = new Statuses(context.uptime);
    this.log = new EveningLog(writer.store, evening, context.world);
    this.#pages = this.log.pages();
    this.#arrivingRecords = new ArrivingRecords(writer, evening.id, context.log);
    this.#digest = new Digest(writer.store.updates, evening.id);
    this.holds = new HoldRequests(writer, {
      send: (to, message) => this.send(to, message),
      counts: () => {
        while (!this.#pages && this.#sendRecords());
        return this.log.counts;
      },
      after: context.after,
      newId: context.world.newId,
      route: context.route,
    });
    this.network = context.laptopNetwork(
      {
        ...context.events,
        linked: (address) => this.#attempt(() => this.#onLinked(address)),
        received: (stretch) => {
          this.#inbox.add(stretch);
          this.follow();
        },
        heard: (from, message) => this.#attempt(() => this.#hear(from, message)),
        warn: (line) => context.log.warn(line),
      },
      () => (this.hasEnded = true),
    );
    this.#tickEverySecond();
  }

  /** Where each laptop that is answering would serve the phones' page, if it took over. */
  get phoneAddresses(): string[] {
    return this.statuses.answering().flatMap((laptop) => {
      const { address, phonePort } = this.statuses.of(laptop) ?? {};
      return address ? `http://${address.split(':')[0]}:${phonePort}/` : [];
    });
  }

  get isLinked(): boolean {
    return this.address !== null;
  }

  /** Says whether the link is for this evening, as this laptop, with this key. */
  isFor(evening: Evening): boolean {
    const own = this.evening;
    return (
      evening.id === own.id &&
      evening.ownLaptop.id === own.ownLaptop.id &&
      evening.live?.key === own.live?.key
    );
  }

  /** The app calls this after any command. The work is done once the windows have their views. */
  follow(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    this.#context.after(0, () => {
      this.#isDue = false;
      this.#attempt(() => this.#catchUp());
    });
  }

  stop(): Promise<void> {
    this.hasEnded = true;
    return this.network.stop();
  }

  /** Gives `false` if this laptop is cut off. */
  send(to: string | null, message: Message): boolean {
    const isSent = this.isLinked && !this.hasEnded;
    if (isSent) void this.network.send(to, message);
    return isSent;
  }

  /** Gives whether the command changed anything. */
  applyOwn(command: OwnCommand): boolean {
    if (!this.writer.applyOwn(command, this.evening.id)) return false;
    this.refresh();
    this.follow();
    this.#context.onChange();
    return true;
  }

  /** Gives `false` if the evening is no longer this link's. */
  refresh(): boolean {
    const evening = this.writer.liveEvening;
    if (this.hasEnded || !evening || !this.isFor(evening)) return false;
    this.evening = evening;
    if (roundInPlay(evening.table)) this.#inPlayAt = this.#context.uptime();
    return true;
  }

  #attempt(work: () => void): void {
    if (!this.refresh()) return;
    try {
      work();
    } catch (error) {
      const notSaved =
        error instanceof Refused && error.code === 'not-saved' ? error.message : null;
      if (!notSaved || !this.notSaved)
        this.#context.log.error('Could not keep up with the other laptops', error);
      this.notSaved = notSaved ?? this.notSaved;
    }
  }

  /** Catching up is done a little at a time, so that a press never waits long. */
  #catchUp(): void {
    const page = this.#pages?.next().value;
    if (page) {
      void this.network.add(page);
      return this.follow();
    }
    this.#pages = null;
    this.#sendRoster();
    this.#isBusy = this.#sendRecords() || !this.#digest.catchUp();
    if (this.#isBusy) return this.follow();
    this.statuses.noteOwnDigest(this.#digest.text);

    const batch = this.#inbox.next(this.log.counts);
    if (batch.length > 0) return this.#apply(batch);
    this.#followUp();
    this.notSaved = null;
    if (this.refresh() && this.#lastNews !== this.#news) this.#giveStatus();
  }

  /** Sends one update, and gives whether any record was waiting to be sent. */
  #sendRecords(): boolean {
    const update = this.log.nextUpdate();
    if (update) void this.network.add(update);
    return update !== null;
  }

  #apply(batch: readonly Received[]): void {
    let applied: readonly EveningRecord[] = [];
    const apply = (): void => void (applied = this.#arrivingRecords.apply(batch));
    // In a long run of batches, only the last waits for the disk.
    if (this.#inbox.hasMoreAfter(batch, this.log.counts)) this.writer.store.provisionally(apply);
    else apply();
    this.log.keep(batch);
    [this.#hasApplied, this.notSaved] = [true, null];
    this.refresh();
    // The records are followed only now, or those that this makes would be taken to have come in the batch.
    followRecords(this, applied);
    this.holds.onStored(this.log.counts);
    this.follow();
    this.#context.onChange();
  }

  #sendRoster(): void {
    const { choices, greeting, version } = this.#context;
    const roster = { ...choices(), ...rosterOf(this.evening, greeting(this.evening), version) };
    const rosterText = JSON.stringify(roster);
    if (rosterText !== this.#lastRoster) void this.network.takePart(roster);
    this.#lastRoster = rosterText;
  }

  /** This work must wait until all that has arrived is stored. */
  #followUp(): void {
    if (this.#hasApplied) {
      this.#hasApplied = false;
      // After a restore or a crash, word of a take-over may be stored already, with no record still to arrive.
      const { main, table } = this.evening;
      if (!main && table && crowdOnTheFelt(table.crowd).length > 0)
        this.applyOwn({ type: 'release-crowd' });
      const records = this.#arrivingRecords.retry();
      if (records.length > 0) {
        this.#hasApplied = true;
        this.refresh();
        followRecords(this, records);
        this.#context.onChange();
        return this.follow();
      }
    }
    if (this.evening.live?.restored && hasCaughtUp(this, this.#context.uptime() - this.#linkedAt)) {
      for (const stretch of this.log.offerOwnCopy()) void this.network.add(stretch);
      this.applyOwn({ type: 'catch-up' });
    }
    while (this.applyOwn({ type: 'follow-final' }) || this.applyOwn({ type: 'follow-role' }));
    followHub(this, () => this.#status());
    followClose(this, this.#context.uptime() - this.#inPlayAt, () => this.#context.onClosed());
  }

  #onLinked(address: string | null): void {
    this.address = address;
    this.#linkedAt = address ? Math.min(this.#linkedAt, this.#context.uptime()) : Infinity;
    if (!address) this.statuses.cutOff();
    this.#giveStatus();
    this.#context.onChange();
    if (address)
      this.applyOwn({ type: 'learn-address', laptop: this.evening.ownLaptop.id, address });
  }

  #status(): Status {
    const { evening } = this;
    const { endsAt, handsLeft } = closingOf(this.evening);
    return {
      type: 'status',
      counts: this.log.counts,
      digest: this.#digest.text,
      isBusy: this.#isBusy,
      isOpen: evening.open,
      cannotSave: this.notSaved !== null,
      address: this.address,
      phonePort: this.#context.choices().phonePort ?? USUAL_PHONE_PORT,
      scene: evening.show.scene,
      calls: requireLive(evening).calls,
      msLeft: endsAt === null ? null : endsAt - this.#context.world.now(),
      handsLeft,
      inPlay: roundInPlay(evening.table) !== null,
    };
  }

  /** The other laptops should hear of a change in these at once, and not at the next second. */
  get #news(): string {
    const { main, live, prizes, open } = this.evening;
    return JSON.stringify([open, main && [live?.calls, prizes.endsAt]]);
  }

  #giveStatus(): void {
    this.#lastNews = this.#isBusy ? '' : this.#news;
    this.send(null, this.#status());
  }

  #tickEverySecond(): void {
    if (this.hasEnded) return;
    this.#attempt(() => {
      this.#giveStatus();
      this.follow();
      this.holds.askForSeated(this.evening);
      if (++this.#counted.statuses >= STATUSES_A_COUNT) this.countDecisions();
    });
    this.#context.after(STATUS_MS, () => {
      this.#tickEverySecond();
      if (!this.hasEnded) this.#context.onSecond();
    });
  }

  countDecisions(): void {
    const digest = JSON.stringify([this.#digest.text, this.log.counts]);
    if (digest === this.#counted.digest || this.#isBusy) return;
    this.#counted = { statuses: 0, digest };
    const { evening } = this;
    this.decisions = evening.main ? openDecisions(evening, this.writer.context).length : 0;
  }

  #hear(from: string, raw: unknown): void {
    const { evening } = this;
    const { data: message } = messageSchema.safeParse(raw);
    if (!message)
      return this.#context.log.warn(
        `Refused a malformed message from ${laptopNameOf(evening, from)}`,
      );
    switch (message.type) {
      case 'status': {
        const wasSilent = !this.statuses.of(from);
        this.statuses.hear(from, message);
        if (wasSilent && evening.main) this.#giveStatus();
        if (wasSilent) this.#context.onChange();
        if (from === hubOf(evening).laptop || evening.live?.restored) this.follow();
        if (message.address && message.address !== evening.live?.addresses[from])
          this.applyOwn({ type: 'learn-address', laptop: from, address: message.address });
        return;
      }
      case 'forward':
        return void this.holds.answer(from, message).then(
          (reply) => this.send(from, reply),
          (error: unknown) =>
            this.#context.log.error(`Could not answer ${laptopNameOf(evening, from)}`, error),
        );
      case 'reply':
        return this.holds.onReply(message);
      case 'crowd':
        return from === hubOf(evening).laptop ? this.#context.onPhones(message) : undefined;
      case 'feed':
        return message.feed.shown.number === laptopNumbers(evening).get(from)
          ? this.#context.onPhones(message)
          : undefined;
    }
  }
}
