import { isDeepStrictEqual } from 'node:util';
import type { PhoneNetwork } from '../../contract/phone-network.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Action, Answers, Question, Request } from '../../contract/requests.ts';
import type { Evening } from '../../core/evening.ts';
import { totalsIn } from '../../features/prizes/totals.ts';
import { DEFAULT_SETTINGS } from '../../features/settings/defaults.ts';
import type { Log } from '../../storage/log.ts';
import type { App } from '../app.ts';
import { asCommand } from '../as-command.ts';
import { createApp } from '../create-app.ts';
import type { Dependencies } from '../dependencies.ts';
import type { Desktop } from '../desktop.ts';
import { madeUpGuests } from '../made-up-guests.ts';
import type { Router } from '../router.ts';
import type { Machine } from './machine.ts';
import { clearScratchFolder, scratchFolderIn } from './scraps.ts';

const GUESTS = 84;

/** Nobody reading the log must take the scratch evening's restore for a real one. */
const marked = (log: Log): Log => ({
  info: (line) => log.info(`Laptop check: ${line}`),
  warn: (line, fault) => log.warn(`Laptop check: ${line}`, fault),
  error: (line, fault) => log.error(`Laptop check: ${line}`, fault),
});

/** A second whole app, with a made-up evening, in a folder of its own on the same disk as the real one. */
export class Scratch {
  readonly app: App;
  /** The phones' server, once the evening has wanted one. */
  network: PhoneNetwork | null = null;
  readonly #router: Router;
  readonly #machine: Machine;
  readonly #realFolder: string;
  #isClosed = false;

  constructor(real: Dependencies, machine: Machine) {
    ({ app: this.app, router: this.#router } = createApp({
      ...real,
      folder: scratchFolderIn(real.folder),
      log: marked(real.log),
      phoneNetwork: (events, ended) => (this.network = real.phoneNetwork(events, ended)),
    }));
    this.#machine = machine;
    this.#realFolder = real.folder;
  }

  get evening(): Evening {
    return this.app.writer.requireOpen();
  }

  get guests(): string[] {
    return this.evening.guests.all().map(({ id }) => id);
  }

  async open(): Promise<void> {
    await clearScratchFolder(this.#realFolder);
    await this.reopen();
    await this.send({
      type: 'start-session',
      settings: { ...DEFAULT_SETTINGS, title: 'Laptop Check' },
    });
    await this.send({ type: 'import-guests', guests: madeUpGuests(GUESTS) });
  }

  /** Forgets what is in memory, and reads the evening from the disk, as a launch does. */
  async reopen(): Promise<void> {
    this.#requireInUse();
    await this.app.open();
    const { trouble } = this.app.databaseFile;
    if (!trouble) return;
    const cause = trouble.kind === 'unreachable' ? /, because .*/.exec(trouble.cause)?.[0] : null;
    throw new Refused('not-saved', `The made-up evening could not be opened${cause ?? '.'}`);
  }

  /** `chosen` is the answer to any dialog that the action opens. A refusal is thrown. */
  async send(action: Action, chosen: string | null = null): Promise<void> {
    await this.#handle(asCommand(action, this.app.writer), chosen);
  }

  async ask<Asked extends Question>(question: Asked): Promise<Answers[Asked['type']]> {
    return (await this.#handle(question, null)) as Answers[Asked['type']];
  }

  topUp(): Promise<void> {
    return this.send({ type: 'top-up', guest: this.guests.at(-1) ?? '', amount: 5 });
  }

  /** Whether every guest's figures are the same after the work as before it. */
  async keepsTotals(work: () => Promise<void>): Promise<boolean> {
    const totals = (): unknown => this.app.writer.read(this.evening.id, totalsIn);
    const before = totals();
    await work();
    return isDeepStrictEqual(totals(), before);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    // A closing backup would only have to be deleted.
    this.app.backups.behind = false;
    await this.app.close();
  }

  /** A line that was given up on may come back to life, and must not write to a folder that has been cleared. */
  #requireInUse(): void {
    if (this.#isClosed) throw new Refused('wrong-moment', 'The check is over.');
  }

  async #handle(request: Request, chosen: string | null): Promise<unknown> {
    this.#requireInUse();
    const choose = async (): Promise<string | null> => chosen;
    const desktop: Desktop = {
      askWhereToSave: choose,
      askForFolder: choose,
      askForBackup: choose,
      printToPdf: this.#machine.printToPdf,
      orderProjector: this.#machine.orderProjector,
      projectorPicture: async () => null,
      loadLaptopCheck: () => Promise.reject(new Error('A check does not check itself')),
    };
    const reply = await this.#router.handle(this.app.windowCaller(desktop), request);
    if (!reply.ok) throw new Refused(reply.refusal.code, reply.refusal.message);
    return reply.value;
  }
}
