import type { PhoneTable } from '../../contract/crowd/phone-views.ts';
import type { CrowdView } from '../../contract/crowd/views.ts';
import type { Board } from '../../contract/projector-view.ts';
import type { ClockView } from '../../contract/table-games/views.ts';
import type { StaffJob } from '../../contract/staff/views.ts';
import { isMain, type Evening } from '../../core/evening.ts';
import { hubOf } from '../../core/laptops/members.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import type { Feed } from '../../features/crowd/feed.ts';
import { voteKeyOf } from '../../features/crowd/points.ts';
import { missingStaff } from '../../features/laptops/sign-off.ts';
import { hasNoTable } from '../../features/laptops/view.ts';
import type { Table } from '../../features/table/table.ts';
import type { AboutPhones, MessageOf } from '../laptops/messages.ts';
import type { PhonesContext } from './context.ts';

import { PhoneHost, type OwnLaptop } from './phone-host.ts';
import { PhoneListener } from './phone-listener.ts';
import { ScreenFeed } from './screen-feed.ts';
import { hasGuestsPhones, servesPhones } from './serving.ts';
import { StaffHost } from './staff-host.ts';
import { TableFeed } from './table-feed.ts';

const NEWS_MS = 1000;
/** The windows are given this long to paint a press before a room of phones is told of it. */
const PAINT_MS = 50;
/** A phone that wakes this soon after the close is still told goodnight. */
const GOODNIGHT_MS = 5 * 60_000;
/** After a take-over, the projector makes much of the new address for this long. */
const MOVED_SECONDS = 120;

const NO_NEWS: MessageOf<'crowd'> = { type: 'crowd', address: null, leaders: [], voting: {} };

/** Guests' phones and the staff's, for as long as either are wanted. Every laptop feeds its table to the main one, which serves them. */
export class Phones implements OwnLaptop {
  readonly writer: EveningWriter;
  /** Only the main laptop has hosts, and it has one for guests only while their phones are on. */
  host: PhoneHost | null = null;
  staff: StaffHost | null = null;
  readonly #listener: PhoneListener;
  readonly #eveningId: string;
  readonly #context: PhonesContext;
  readonly #table: TableFeed;
  readonly #screens: ScreenFeed;

  #news = NO_NEWS;
  #lastAddress: string | null = null;
  #movedSeconds = 0;
  #openAt: number;
  #isFollowing = false;
  #isStopped = false;

  constructor(writer: EveningWriter, context: PhonesContext) {
    const evening = writer.latestEvening ?? writer.requireOpen();
    this.writer = writer;
    this.#eveningId = evening.id;
    this.#context = context;
    this.#openAt = evening.open ? context.uptime() : -Infinity;
    this.#listener = new PhoneListener(
      context,
      {
        heard: async (all) => this.host?.hearPhones(all) ?? [],
        heardStaff: async (from) => this.staff?.hear(from) ?? { ok: false, why: 'try-again' },
      },
      () => {
        this.host?.audience.clear();
        this.staff?.forgetConnections();
      },
    );
    this.#table = new TableFeed(
      writer,
      context.afterShowing,
      (feed) => this.#attempt(() => this.#give(feed)),
      () => this.#attempt(() => this.#showHosts()),
    );
    this.#screens = new ScreenFeed(writer, context, this, () =>
      this.#attempt(() => this.staff?.showScreens()),
    );
    context.after(0, () => this.#everySecond());
  }

  /** The open evening or, for a while, the one that has just been closed. `null` once there is nothing more to serve. */
  get evening(): Evening | null {
    const evening = this.writer.latestEvening;
    if (this.#isStopped || evening?.id !== this.#eveningId) return null;
    const isOver = !evening.open && this.#context.uptime() - this.#openAt >= GOODNIGHT_MS;
    const isServed = isOver ? missingStaff(evening).length > 0 : servesPhones(evening);
    return isServed || (this.staff?.isAwaited && isMain(evening)) ? evening : null;
  }

  /** Shows a job's code, and starts to listen if nothing does yet. */
  invite(job: StaffJob | null): void {
    const evening = this.writer.requireOpen();
    this.#keepHosts(evening);
    this.staff?.invitations.show(job);
    this.#listen(evening);
  }

  get address(): string | null {
    return this.host?.address ?? this.#news.address;
  }

  /** Where a card's code leads. It is the staff's laptop even while guests' phones are off. */
  get cardAddress(): string | null {
    return this.address ?? this.#listener.report.address;
  }

  get clock(): ClockView | null {
    return this.#context.clock();
  }

  get guestsPresent(): Iterable<string> {
    return this.host?.audience.guestsPresent(this.writer.requireOpen()) ?? [];
  }

  /** This laptop's own table, as the phones have it. */
  get shown(): PhoneTable | undefined {
    return this.#table.feed?.shown;
  }

  get forProjector(): CrowdView | null {
    const { evening } = this.writer;
    if (!evening || !hasGuestsPhones(evening)) return null;
    const { table, crowd } = evening;
    const { tally = null, verdict = null } = this.#news.voting[evening.ownLaptop.number] ?? {};
    const isCurrent = table?.round && tally?.key === voteKeyOf(table.round.inputs);
    return {
      address: this.#news.address,
      wifi: crowd.wifi,
      isForChips: crowd.mode === 'chips',
      hasMoved: this.#movedSeconds > 0,
      tally: isCurrent ? tally : null,
      verdict,
    };
  }

  get boards(): Board[] {
    const { leaders } = this.#news;
    return leaders.length > 0 ? [{ of: 'crowd', measure: 'points', leaders }] : [];
  }

  /** To be called after any command, and before the windows' views are made. */
  follow(): void {
    if (this.#isFollowing) return;
    this.#isFollowing = true;
    this.#context.after(PAINT_MS, () => {
      this.#isFollowing = false;
      this.#attempt(() => {
        this.followTable();
        this.#showHosts();
      });
    });
  }

  giveWay(): void {
    void this.#listener.network?.giveWay();
  }

  followTable(): Table | null {
    this.#table.follow();
    return this.#table.feed?.unseen && this.writer.evening
      ? this.#table.seen
      : (this.evening?.table ?? null);
  }

  hear(message: AboutPhones): void {
    if (message.type !== 'feed') return this.#show(message);
    this.#screens.hearTable(message.feed);
    this.host?.hearTable(message.feed);
    this.host?.show();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;

    this.host?.stop();
    await this.#listener.stop();
  }

  /** A fault here is the phones' alone. */
  #attempt(work: (evening: Evening) => void): void {
    try {
      if (this.evening) work(this.evening);
    } catch (error) {
      this.#context.log.error('Could not keep the phones up to date', error);
    }
  }

  #showHosts(): void {
    this.host?.show();
    this.staff?.show();
    if (this.staff) this.#screens.follow();
  }

  #give(feed: Feed): void {
    const { evening } = this.writer;
    if (!evening || hasNoTable(evening)) return;
    this.#screens.hearTable(feed);
    if (this.host) this.host.hearTable(feed);
    else if (evening.live && !isMain(evening))
      this.#context.tellLaptops(hubOf(evening).laptop, { type: 'feed', feed });
  }

  #keepHosts(evening: Evening): void {
    if (!isMain(evening) || !hasGuestsPhones(evening)) {
      this.host?.stop();
      this.host = null;
    } else if (evening.open)
      this.host ??= new PhoneHost(this.writer, this.#context, this, this.#listener);
    this.staff = isMain(evening)
      ? (this.staff ??
        new StaffHost(
          this.writer,
          this.#context,
          this.#listener,
          this.#screens,
          () => this.evening,
        ))
      : null;
  }

  #listen(evening: Evening): void {
    if (isMain(evening))
      this.#listener.listen({ evening: evening.id, hasGuests: this.host !== null });
    else void this.#listener.stop();
  }

  #everySecond(): void {
    if (this.#isStopped) return;
    if (!this.evening) return this.#context.publish();
    this.#context.after(NEWS_MS, () => this.#everySecond());
    this.#attempt((evening) => {
      if (evening.open) this.#openAt = this.#context.uptime();
      this.#keepHosts(evening);
      this.#listen(evening);
      this.staff?.show();
      this.#table.follow();
      if (this.#table.feed) this.#give(this.#table.feed);
      if (this.staff) this.#screens.follow();
      if (!hasGuestsPhones(evening)) return this.#show(NO_NEWS);
      if (!this.host) return;
      this.host.everySecond();
      this.#context.tellLaptops(null, this.host.news);
      this.#show(this.host.news);
    });
  }

  #show(news: MessageOf<'crowd'>): void {
    const { address } = news;
    const hasMoved = address !== null && address !== (this.#lastAddress ?? address);
    const before = JSON.stringify([this.#news, this.#movedSeconds > 0]);
    this.#news = news;
    this.#lastAddress = address ?? this.#lastAddress;
    this.#movedSeconds = hasMoved ? MOVED_SECONDS : this.#movedSeconds - 1;
    if (JSON.stringify([news, this.#movedSeconds > 0]) !== before) this.#context.publish();
  }
}
