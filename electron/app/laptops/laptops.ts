import { z } from 'zod';
import type { AppStatus } from '../../contract/app-status.ts';
import { parse } from '../../contract/fields.ts';
import type { LaptopEvents, LaptopNetwork } from '../../contract/laptops/laptop-network.ts';
import { JOBS } from '../../contract/laptops/views.ts';
import { Refused, replyWith, type Reply } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import type { Live } from '../../core/laptops/live.ts';
import { laptopOf, laptopsOf } from '../../core/laptops/members.ts';
import { editsWith, NO_EDITS, valueOf } from '../../core/records/edits.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { missingLaptops } from '../../features/laptops/sign-off.ts';
import { joinWithWelcome, ownCopyOf, welcomeFor, type Welcome } from '../../sync/welcome.ts';
import type { AppParts } from '../app-parts.ts';
import { loadLazily } from '../lazy-code.ts';
import { followErasureOrders } from '../local-erasure.ts';
import { answerGreeting, greetingOf, hasErasedNames, readAnswer } from './greetings.ts';
import type { Link, LinkContext } from './link.ts';
import { linkLineOf } from './views.ts';

/** The windows are told of other laptops' work no more often than this. */
const PUBLISH_MS = 100;
/** The network's process is kept this long for a host who is looking for an evening. */
const LOOKING_MS = 15_000;
const RESTART_MS = 1000;
const STARTING = {
  state: 'catching-up',
  brief: 'Starting',
  words: 'The network is starting.',
} as const;

/** A laptop needs time to say that it has an erasure in hand, before it does it and so goes quiet. */
const ERASURE_MS = { beforeDoing: 1500, toDeliver: 5000, look: 100 };

const joinerSchema = z.object({ job: z.enum(JOBS), device: z.uuid() });

/** Keeps a link for as long as an evening is shared with other laptops, and none otherwise. */
export class Laptops {
  link: Link | null = null;
  readonly #app: AppParts;
  readonly #code = loadLazily(
    () => import('./link.ts'),
    () => this.#app.publish(),
  );
  /** The last link's network may still have the port until it has stopped. */
  #stopping: Promise<void> | null = null;
  #looking: { readonly network: LaptopNetwork; readonly timer: NodeJS.Timeout } | null = null;
  #publishing: 'idle' | 'waiting' | 'due' = 'idle';

  constructor(app: AppParts) {
    this.#app = app;
  }

  /** Once the link's code is loaded, an evening has its link as soon as it is live. */
  async load(): Promise<void> {
    await this.#code.load();
    await this.#stopping;
  }

  get requiredLink(): Link {
    this.follow();
    if (!this.link) throw new Refused('wrong-moment', 'Switch on More laptops first.');
    return this.link;
  }

  get status(): Pick<AppStatus, 'link' | 'linkLine' | 'linkedEvening'> {
    const evening = this.#app.databaseFile.writer?.liveEvening;
    if (!evening || !(this.link ?? evening.open))
      return { link: null, linkLine: null, linkedEvening: null };
    const { state: link, ...linkLine } = this.link ? linkLineOf(this.link) : STARTING;
    return { link, linkLine, linkedEvening: evening.id };
  }

  /** Starts or stops the link. The app calls this whenever anything may have changed. */
  follow(): void {
    const { writer } = this.#app.databaseFile;
    if (writer) this.#becomeThisDevice(writer);
    const evening = writer?.liveEvening;
    if (
      this.link &&
      (!evening || this.link.writer !== writer || this.link.hasEnded || !this.link.isFor(evening))
    )
      void this.stop().then(() => this.#app.publish());
    const code =
      evening && !this.#stopping && (this.link ?? this.#wantsLink(evening)) && this.#code.get();
    if (code) (this.link ??= new code.Link(writer, evening, this.#contextFor(writer))).follow();
  }

  async stop(): Promise<void> {
    const { link } = this;
    this.link = null;
    this.#stopping = link ? link.stop().finally(() => (this.#stopping = null)) : this.#stopping;
    await this.#stopping;
  }

  /** Gives the devices of those of a closed evening's laptops that can be heard now. */
  answeringDevices(evening: string): string[] {
    const { link } = this;
    if (link?.evening.id !== evening) return [];
    return link.statuses.answering().flatMap((id) => laptopOf(link.evening, id)?.device ?? []);
  }

  /** Makes every laptop greet this one again, and waits a little for those that were `answering`. */
  async deliverErasure(evening: string, answering: readonly string[]): Promise<void> {
    const { erasureOrders, dependencies } = this.#app;
    const isAwaited = (): boolean =>
      erasureOrders.owedOf(evening).some(({ device }) => answering.includes(device));
    if (!isAwaited()) return;
    await this.stop();
    this.#app.publish();
    for (let waited = 0; waited < ERASURE_MS.toDeliver && isAwaited(); waited += ERASURE_MS.look)
      await new Promise<void>((resolve) => dependencies.after(ERASURE_MS.look, resolve));
  }

  /** The hub of a closed evening starts to listen only if it is waiting for something. */
  #wantsLink(evening: Evening): boolean {
    if (evening.open) return true;
    if (evening.live?.device !== this.#app.device.id) return false;
    if (!evening.main) return true;
    return missingLaptops(evening).length + this.#app.erasureOrders.owedOf(evening.id).length > 0;
  }

  /** The open evening may be as an older version left it, or have been restored from another computer's backup. */
  #becomeThisDevice(writer: EveningWriter): void {
    const live = (): Live | null | undefined => writer.evening?.live;
    if (!live()) return;
    const device = this.#app.device.id;
    if (live()?.older) writer.applyOwn({ type: 'upgrade-live', device });
    if (live()?.device !== device) writer.applyOwn({ type: 'become-new-laptop', device });
  }

  /** This network is in no evening, and serves to find one and join it. */
  get looking(): LaptopNetwork {
    const { laptopNetwork, log } = this.#app.dependencies;
    const ignore = (): void => undefined;
    const events: LaptopEvents = {
      linked: ignore,
      greet: ignore,
      greeted: () => false,
      received: ignore,
      heard: ignore,
      admit: ignore,
      warn: (line) => log.warn(line),
    };
    this.#looking ??= {
      network: laptopNetwork(events, () => this.stopLooking()),
      timer: setTimeout(() => this.stopLooking(), LOOKING_MS).unref(),
    };
    this.#looking.timer.refresh();
    return this.#looking.network;
  }

  stopLooking(): void {
    const looking = this.#looking;
    this.#looking = null;
    clearTimeout(looking?.timer);
    void looking?.network.stop();
  }

  #contextFor(writer: EveningWriter): LinkContext {
    const app = this.#app;
    const { dependencies } = app;
    return {
      ...dependencies,
      laptopNetwork: (events, ended) =>
        dependencies.laptopNetwork(events, () => {
          dependencies.log.error('The laptops’ network stopped, and is being started again');
          ended();
          dependencies.after(RESTART_MS, () => app.publish());
        }),
      route: app.route,
      choices: () => app.networkSettings.value,
      greeting: (evening) => greetingOf(app, evening),
      events: {
        admit: (joiner) => this.#admit(writer, joiner),
        greet: (raw) =>
          writer.liveEvening ? answerGreeting(app, writer, writer.liveEvening, raw) : null,
        greeted: (raw, isFollowed) => this.#takeAnswer(writer, raw, isFollowed),
      },
      onChange: () => this.#publishSoon(),
      onSecond: () => app.publishStatus(),
      onPhones: (message) => app.phones?.hear(message),
      onClosed: () => app.backUpAfterClosing(),
    };
  }

  #admit(writer: EveningWriter, raw: unknown): Reply<Welcome> {
    const app = this.#app;
    const reply = replyWith(() => {
      const { job, device } = parse(joinerSchema, raw);
      const evening = writer.requireOpen();
      if (hasErasedNames(app, evening))
        throw new Refused(
          'wrong-moment',
          'This evening’s names have been erased, so no laptop can join it.',
        );
      // A data folder that was copied to a second laptop has made two of one device. The second is then new.
      const known = laptopsOf(evening).findLast(
        ({ id, device: its, left }) =>
          its === device &&
          id !== evening.ownLaptop.id &&
          (left ?? !this.link?.statuses.of(id)?.isOpen),
      );
      const laptop = known?.id ?? app.dependencies.world.newId();
      writer.applyOwn({ type: 'admit-laptop', laptop, job, device });
      return welcomeFor(writer.requireOpen(), laptop);
    });
    app.publish();
    return reply;
  }

  #takeAnswer(writer: EveningWriter, raw: unknown, isFollowed: boolean): boolean {
    const [app, { link }] = [this.#app, this];
    const answer = replyWith(() => readAnswer(app, raw));
    if (!answer.ok || link?.writer !== writer || !link.refresh()) return false;
    const { verdict, erase, welcome } = answer.value;
    if (erase.length > 0) {
      link.follow();
      app.dependencies.after(ERASURE_MS.beforeDoing, () => void followErasureOrders(app));
    }
    if (welcome) void this.#leaveTrial(link, welcome);
    if (verdict === 'removed' && isFollowed)
      replyWith(() => link.applyOwn({ type: 'learn-of-removal' }));
    return verdict === 'connect';
  }

  /** What the hub had not heard when it cleared the trial run may be no trial, so is offered to the host. */
  async #leaveTrial(link: Link, welcome: Welcome): Promise<void> {
    const app = this.#app;
    const { writer } = link;
    const trial = link.evening.id;
    async function rejoin(): Promise<void> {
      if (!link.refresh()) return;
      await app.backups.make('file');
      if (!link.refresh()) return;
      const heard = valueOf(editsWith(NO_EDITS, welcome.records), 'trials', trial) ?? {};
      const unheard = writer.store.updates.idsBeyond(trial, heard);
      const records = writer.store.records.all(trial).filter(({ id }) => unheard.has(id));
      const ownCopy = ownCopyOf(writer.store, trial, records);
      joinWithWelcome(writer, { welcome, device: app.device.id, ownCopy });
    }
    await app
      .exclusively(rejoin)
      .catch((error: unknown) =>
        app.dependencies.log.error('Could not clear the trial run', error),
      );
    app.publish();
  }

  #publishSoon(): void {
    if (this.#publishing !== 'idle') return void (this.#publishing = 'due');
    this.#publishing = 'waiting';
    this.#app.publish();
    this.#app.dependencies.after(PUBLISH_MS, () => {
      const isDue = this.#publishing === 'due';
      this.#publishing = 'idle';
      if (isDue) this.#publishSoon();
    });
  }
}
