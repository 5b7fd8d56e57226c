import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { LaptopNetwork } from '../../contract/laptop-network.ts';
import { Refused, replyWith, type Reply } from '../../contract/refusal.ts';
import { parse } from '../../contract/requests/fields.ts';
import { JOBS } from '../../contract/views/laptops.ts';
import { welcomeFor, type Welcome } from '../../evening/live/membership.ts';
import type { ValueOf } from '../../evening/live/values.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import type { Dependencies } from '../dependencies.ts';
import { loadedWhenWanted } from '../loaded-when-wanted.ts';
import type { NetworkSettings } from '../network-settings.ts';
import { after } from '../timers.ts';
import type { Link, LinkContext } from './link.ts';
import type { AboutPhones } from './messages.ts';

/** The windows are told of other laptops' work no more often than this. */
const PUBLISH_MS = 100;
/** The network's process is kept this long for a host who is looking for an evening. */
const LOOKING_MS = 15_000;
const RESTART_MS = 1000;

export const newKey = (): string => randomBytes(32).toString('hex');

/** What it needs of the app. */
export interface LaptopsHost {
  readonly dependencies: Dependencies;
  readonly networkSettings: NetworkSettings;
  readonly databaseFile: { readonly writer: EveningWriter | null };
  readonly phones: { hear(message: AboutPhones): void } | null;
  publish(): void;
  adoptPin(pin: ValueOf<'pin'>['is']): void;
}

/** Keeps a link for as long as the open evening is live, and none otherwise. */
export class Laptops {
  link: Link | null = null;
  readonly #app: LaptopsHost;
  readonly #code = loadedWhenWanted(
    () => import('./link.ts'),
    () => this.#app.publish(),
  );
  #looking: { readonly network: LaptopNetwork; readonly timer: NodeJS.Timeout } | null = null;
  #publishing: 'idle' | 'waiting' | 'due' = 'idle';

  constructor(app: LaptopsHost) {
    this.#app = app;
  }

  /** After this, an evening has its link as soon as it is live. */
  load(): Promise<void> {
    return this.#code.load();
  }

  get requiredLink(): Link {
    this.follow();
    if (!this.link) throw new Refused('wrong-moment', 'Switch on More laptops first.');
    return this.link;
  }

  /** To be called whenever anything may have changed. */
  follow(): void {
    const { writer } = this.#app.databaseFile;
    const live = writer?.state?.evening.live;
    if (!live || this.link?.writer !== writer || this.link.hasEnded) void this.stop();
    const code = live && this.#code.get();
    if (code) (this.link ??= new code.Link(writer, live, this.#contextFor(writer))).follow();
  }

  async stop(): Promise<void> {
    const { link } = this;
    this.link = null;
    await link?.stop();
  }

  /** A network that is in no evening, to find one and join it with. */
  get looking(): LaptopNetwork {
    const { laptopNetwork, log } = this.#app.dependencies;
    const ignore = (): void => undefined;
    const events = {
      linked: ignore,
      removed: ignore,
      received: ignore,
      heard: ignore,
      admit: ignore,
    };
    this.#looking ??= {
      network: laptopNetwork({ ...events, warn: (line) => log.warn(line) }, () =>
        this.stopLooking(),
      ),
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
          after(RESTART_MS, () => app.publish());
        }),
      after,
      choices: () => app.networkSettings.choices,
      admit: (job) => this.#admit(writer, job),
      onChange: () => this.#publishSoon(),
      onPhones: (message) => app.phones?.hear(message),
      onPin: (pin) => app.adoptPin(pin),
      onEnd(closed) {
        const close = { type: 'close-session', id: dependencies.world.newId() } as const;
        // A round in play is seen out, at a table that is then on its own.
        if (!closed || !replyWith(() => writer.apply(close)).ok) writer.act({ type: 'end-live' });
        app.publish();
      },
    };
  }

  #admit(writer: EveningWriter, job: unknown): Reply<Welcome> {
    const reply = replyWith(() => {
      const laptop = this.#app.dependencies.world.newId();
      writer.act({ type: 'admit-laptop', laptop, job: parse(z.enum(JOBS), job), key: newKey() });
      return welcomeFor(writer.requireOpen(), laptop);
    });
    this.#app.publish();
    return reply;
  }

  #publishSoon(): void {
    if (this.#publishing !== 'idle') return void (this.#publishing = 'due');
    this.#publishing = 'waiting';
    this.#app.publish();
    after(PUBLISH_MS, () => {
      const isDue = this.#publishing === 'due';
      this.#publishing = 'idle';
      if (isDue) this.#publishSoon();
    });
  }
}
