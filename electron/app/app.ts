import pLimit from 'p-limit';
import type { AppStatus } from '../contract/app-status.ts';
import type { DealerView } from '../contract/dealer-view.ts';
import { Refused, replyWith } from '../contract/refusal.ts';
import type { Command } from '../contract/requests.ts';
import type { StaffJob } from '../contract/staff/views.ts';
import type { Change } from '../core/change.ts';
import { ownRole, type Evening } from '../core/evening.ts';
import type { Sender } from '../core/feature.ts';
import { Practice, type PracticeGame } from '../evening/practice/practice.ts';
import type { ApplyOptions, EveningWriter } from '../evening/writer.ts';
import { roundInPlay } from '../features/table/table.ts';
import { Backups } from '../storage/backups/backups.ts';
import { DatabaseFile } from '../storage/database-file.ts';
import { openDatabase } from '../storage/database.ts';
import { sqliteStore, type SqliteStore } from '../storage/sqlite-store.ts';
import { clockCaller, phoneCaller, staffCaller, type Caller, type Route } from './caller.ts';
import { watchClock } from './clock-watch.ts';
import type { Dependencies } from './dependencies.ts';
import type { Desktop } from './desktop.ts';
import { Device } from './device.ts';
import { ErasureOrders } from './erasure-orders.ts';
import { HostPin } from './host-pin.ts';
import { CheckMode } from './laptop-check/check-mode.ts';
import { firmFileIn, networkFileIn } from './laptop-settings.ts';
import { Laptops } from './laptops/laptops.ts';

import { followErasureOrders } from './local-erasure.ts';
import { OddsCache } from './odds-cache.ts';
import { paced } from './pacing.ts';
import { Padlock } from './padlock.ts';
import type { PhonesContext } from './phones/context.ts';
import { OpenPhones } from './phones/open-phones.ts';
import type { Phones } from './phones/phones.ts';

import { ProjectorProgress } from './projector-progress.ts';
import { followPin } from './recorded-pin.ts';
import type { Rehearsal } from './rehearsal/rehearsal.ts';
import type { Plot } from './rehearsal/script.ts';
import {
  attempt,
  dealerWindowView,
  projectorWindowView,
  type ProjectorWindowView,
} from './window-views.ts';
import { GameClock } from './game-clock.ts';

/** A room's taps come twenty batches a second, and drawing each would be in the way of the dealer's presses. */
const CROWD_PACE_MS = 500;

/** The app without its windows: the evenings, and what keeps them safe. Requests reach it by the router. */
export class App {
  readonly dependencies: Dependencies;
  /** Other laptops' and phones' requests reach the router through this function. */
  readonly route: Route;
  readonly laptops: Laptops = new Laptops(this);
  /** This padlock holds what the dealer's window has unlocked. */
  readonly padlock = new Padlock();
  readonly networkSettings: ReturnType<typeof networkFileIn>;
  readonly device: Device;
  readonly pin: HostPin;
  readonly erasureOrders: ErasureOrders;
  readonly firm: ReturnType<typeof firmFileIn>;
  readonly backups: Backups;
  readonly databaseFile: DatabaseFile;
  readonly oddsCache: OddsCache;
  readonly projectorProgress: ProjectorProgress;
  /** Runs work on the database's file, after any other such work has finished. */
  readonly exclusively = pLimit(1);
  /** Practice takes over both windows while it lasts. Its database is in memory. */
  practice: Practice | null = null;
  #practiceStore: SqliteStore | null = null;
  /** A rehearsal takes over both windows as practice does, on a database in memory. */
  rehearsal: Rehearsal | null = null;
  /** The check of this laptop has the dealer's window until it is left, and the projector while it deals. */
  readonly laptopCheck: CheckMode = new CheckMode(this);
  readonly #openPhones = new OpenPhones(() => this.#phonesContext('real'));
  readonly gameClock: GameClock;
  readonly #watchers: (() => void)[] = [];
  readonly #clockJump: () => number;

  readonly #showCrowd: () => void;
  #shownStatus = '';

  constructor(dependencies: Dependencies, route: Route) {
    this.route = route;
    this.dependencies = dependencies;
    this.device = new Device(dependencies.folder, dependencies.world.newId);
    this.pin = new HostPin(dependencies.folder, dependencies.world.now, this.device);
    this.erasureOrders = new ErasureOrders(dependencies.folder);
    this.networkSettings = networkFileIn(dependencies.folder);
    this.firm = firmFileIn(dependencies.folder);
    this.#clockJump = watchClock(dependencies.world.now, dependencies.uptime);
    this.#showCrowd = paced(dependencies.after, CROWD_PACE_MS, () => this.#showWindows());
    this.projectorProgress = new ProjectorProgress(dependencies.after);
    this.gameClock = new GameClock({
      now: dependencies.world.now,
      after: dependencies.after,
      afterShowing: (ms, then) => this.projectorProgress.afterShowing(ms, then),
      shownWriter: () => this.shownWriter,
      guestsPresent: () => this.shownPhones?.guestsPresent ?? [],
      press: (command) =>
        this.rehearsal?.press(command) ??
        route(clockCaller(this.practice ? 'practice' : 'real'), command),
    });
    this.backups = new Backups(dependencies);
    this.oddsCache = new OddsCache(dependencies, () => this.publish());
    this.databaseFile = new DatabaseFile(dependencies, this.backups, () => this.publish());
  }

  get writer(): EveningWriter {
    if (!this.databaseFile.writer)
      throw new Refused('wrong-moment', 'The saved evenings are not open.');
    return this.databaseFile.writer;
  }

  /** The real evening, whether or not practice or a rehearsal is being shown. */
  get openEvening(): Evening | null {
    return this.databaseFile.writer?.evening ?? null;
  }

  get phones(): Phones | null {
    return this.#openPhones.current;
  }

  get pinView(): AppStatus['pin'] {
    return this.pin.viewFor(this.databaseFile.shown?.evening ?? null, this.padlock);
  }

  /** Gives the caller that stands for whoever is at this laptop. */
  windowCaller(desktop: Desktop): Caller {
    const evening = this.openEvening;
    const shown = this.practice ? 'practice' : this.rehearsal ? 'rehearsal' : 'real';
    const worksOn = this.laptopCheck.isOn ? 'laptopCheck' : shown;
    return {
      role: evening ? ownRole(evening) : 'dealer',
      staff: null,
      worksOn,
      padlock: this.padlock,
      desktop,
    };
  }

  get shownWriter(): EveningWriter | null {
    return (
      this.laptopCheck.writer ??
      (this.practice ?? this.rehearsal)?.writer ??
      this.databaseFile.shown
    );
  }

  writerFor({ worksOn }: Pick<Caller, 'worksOn'>): EveningWriter {
    const writer = worksOn === 'real' ? this.writer : this[worksOn]?.writer;
    if (!writer) throw new Refused('wrong-moment', 'That evening is over.');
    return writer;
  }

  dealerView(): DealerView {
    return dealerWindowView(this);
  }

  projectorView(): ProjectorWindowView {
    return projectorWindowView(this);
  }

  /** Calls back whenever a view has changed, and never before what changed it is stored. */
  watch(watcher: () => void): void {
    this.#watchers.push(watcher);
  }

  async open(): Promise<void> {
    await this.exclusively(async () => {
      await this.databaseFile.discardDrafts();
      await this.databaseFile.open();
    });
    if (this.databaseFile.writer?.liveEvening) await this.laptops.load();
    this.#followClock();
    this.publish();
  }

  /** Lets the work in hand finish, and makes the closing backup. */
  async close(): Promise<void> {
    await this.laptopCheck.stop();
    await this.exclusively(async () => {
      // A quit may come before the launch has opened the database, which may be owed a backup.
      if (this.databaseFile.preview) await this.databaseFile.open();
      await this.backups.idle();
      if (this.databaseFile.writer) {
        this.databaseFile.past.clearScraps();
        if (this.backups.behind) await this.backups.make('closing').catch(() => undefined);
      }
      this.gameClock.stop();
      this.databaseFile.close();
      await Promise.all([this.laptops.stop(), this.phones?.stop(), this.rehearsal?.stop()]);
    });
    await this.backups.mirror();
  }

  /** The shell calls this every few seconds, for the backups, the erasures and the clock. */
  async tick(): Promise<void> {
    if (this.#noticeClockJump()) this.publish();
    this.publishStatus();
    void followErasureOrders(this);
    void this.laptopCheck.tidy();
    if (this.databaseFile.writer && this.backups.due) return this.#backUp('play');
    await this.backups.mirror();
    if (this.databaseFile.writer) await this.databaseFile.erasures.catchUp();
    this.publishStatus();
  }

  /** Publishes only if the status has changed, which it can do with no request. */
  publishStatus(): void {
    if (this.#status !== this.#shownStatus) this.publish();
  }

  backUpAfterClosing(): void {
    void this.#backUp('closing');
  }

  /** The router calls this. Gives what the command changed in the evening that its caller works on. */
  apply(
    caller: Pick<Caller, 'role' | 'staff' | 'worksOn'>,
    command: Command,
    options: ApplyOptions,
  ): Change | null {
    this.#noticeClockJump();
    if (caller.worksOn === 'practice' && this.practice)
      return this.practice.apply(command, options);
    if (
      caller.worksOn === 'rehearsal' &&
      caller.role !== 'phone' &&
      !caller.staff &&
      !['confirm-names', 'match-name', 'remove-name'].includes(command.type)
    )
      throw new Refused('wrong-moment', 'This evening deals itself. Leave the rehearsal first.');
    const moved = 'evening' in command && this.databaseFile.past.find(command.evening ?? '');
    const change = this.writerFor(caller).apply(command, options);
    if (change?.open === false) this.backUpAfterClosing();
    if (change && moved) this.databaseFile.past.removeFile(moved);
    return change;
  }

  /** Practice takes over both windows, so it waits for the real table's round to end. */
  startPractice(game: PracticeGame = 'blackjack'): void {
    const { evening } = this.writer;
    if (evening && roundInPlay(evening.table))
      throw new Refused('wrong-moment', 'Finish this round before you practise.');
    this.leavePractice();
    this.leaveRehearsal();
    this.#practiceStore = sqliteStore(() => openDatabase(':memory:'));
    this.practice = new Practice(this.#practiceStore, this.dependencies.world, game);
  }

  leavePractice(): void {
    this.#practiceStore?.close();
    [this.#practiceStore, this.practice] = [null, null];
  }

  /** `choices` gives where real phones may join the rehearsal, or `null` if they may not. */
  async rehearse(choices: Rehearsal['choices'], plot?: Plot): Promise<void> {
    const { Rehearsal } = await import('./rehearsal/rehearsal.ts');
    if (this.openEvening) throw new Refused('wrong-moment', 'Close the evening first.');
    this.leavePractice();
    this.rehearsal ??= new Rehearsal(
      this.dependencies.world,
      this.#phonesContext('rehearsal'),
      plot,
    );
    this.rehearsal.choices = choices;
  }

  leaveRehearsal(): void {
    void this.rehearsal?.stop();
    this.rehearsal = null;
  }

  phonesFor({ worksOn }: Pick<Caller, 'worksOn'>): Phones | null {
    return worksOn === 'real'
      ? this.phones
      : worksOn === 'rehearsal'
        ? (this.rehearsal?.phones ?? null)
        : null;
  }

  inviteStaff(job: StaffJob | null): Promise<void> {
    return this.#openPhones.invite(job, () => this.writer);
  }

  get shownPhones(): Phones | null {
    if (this.practice ?? this.laptopCheck.writer) return null;
    return this.rehearsal?.phones ?? this.phones;
  }

  #phonesContext(worksOn: Caller['worksOn']): PhonesContext {
    return {
      ...this.dependencies,
      send: (command) => this.route(phoneCaller(worksOn), command),
      sendAsStaff: (device, request) => this.route(staffCaller(device, worksOn), request),
      clock: () => (this.practice ? null : this.gameClock.view),
      now: this.dependencies.world.now,

      afterShowing: (ms, then) => this.projectorProgress.afterShowing(ms, then),
      otherAddresses: () => this.laptops.link?.phoneAddresses ?? [],
      choices: () => this.networkSettings.value,
      tellLaptops: (to, message) => void this.laptops.link?.send(to, message),
      publish: () => this.publish(),
    };
  }

  /** `cause` is whoever asked for the change. */
  publish(cause?: Sender): void {
    const { log } = this.dependencies;
    attempt(log, () => this.gameClock.follow());
    // The phones come before the laptops, so that the hub hears of cards being dealt before it hears of their result.
    attempt(log, () => this.#openPhones.follow(this.databaseFile.writer, this.rehearsal !== null));
    attempt(log, () => this.laptops.follow());
    attempt(log, () => followPin(this));
    if (cause?.role === 'phone' || cause?.staff) return this.#showCrowd();
    if (cause) this.shownPhones?.giveWay();
    this.#showWindows();
  }

  #showWindows(): void {
    this.#shownStatus = this.#status;
    for (const watcher of this.#watchers) attempt(this.dependencies.log, watcher);
  }

  /** These parts of the dealer's view can change with no request. */
  get #status(): string {
    return JSON.stringify([
      this.pinView,
      this.backups.view,
      this.laptops.status,
      this.erasureOrders.owed,
    ]);
  }

  /** Nobody asked for this backup, so a failure is no refusal: it stands in the view as a warning. */
  async #backUp(reason: 'play' | 'closing'): Promise<void> {
    await this.backups.make(reason).catch(() => undefined);
    this.publish();
    await this.backups.mirror();
    this.publish();
  }

  /** Tells the evening if the computer's clock has been set, and gives whether it has. */
  #noticeClockJump(): boolean {
    const jump = this.#clockJump();
    if (jump !== 0) this.#followClock(jump);
    return jump !== 0;
  }

  #followClock(jump?: number): void {
    const { writer } = this.databaseFile;
    if (writer?.evening) replyWith(() => writer.applyOwn({ type: 'clock', jump }));
  }
}
