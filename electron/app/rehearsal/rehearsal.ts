import type { NetworkChoices } from '../../contract/laptops/laptop-network.ts';
import { replyWith, type Reply } from '../../contract/refusal.ts';
import { STAFF_JOBS, type StaffJob } from '../../contract/staff/views.ts';
import type { World } from '../../core/world.ts';
import { EveningWriter } from '../../evening/writer.ts';
import { openDatabase } from '../../storage/database.ts';
import { sqliteStore } from '../../storage/sqlite-store.ts';
import type { PhonesContext } from '../phones/context.ts';
import { Phones } from '../phones/phones.ts';
import { playAlong } from './made-up-crowd.ts';
import { Script, type Plot } from './script.ts';
import type { Command } from '../../contract/requests.ts';

const TAP_MS = 400;

/** An evening that deals itself: the real writer and the real phones, on a database in memory. */
export class Rehearsal {
  readonly writer: EveningWriter;
  readonly phones: Phones;
  /** A guest whom no made-up phone plays. */
  readonly spareGuest: { readonly name: string; readonly code: string };
  /** Gives where real phones may join, or `null` if they may not. */
  choices = (): NetworkChoices | null => null;
  /** These words say what is happening in the made-up evening. */
  words = '';
  readonly #store = sqliteStore(() => openDatabase(':memory:'));
  #staffCodes: Map<StaffJob, string> | null = null;
  readonly #publish: () => void;
  #isStopped = false;

  constructor(
    world: World,
    context: Omit<PhonesContext, 'choices' | 'tellLaptops' | 'otherAddresses'>,
    plot: Plot = {},
  ) {
    this.writer = new EveningWriter(this.#store, world);
    const script = new Script(this.writer, context.oddsService, plot);
    const [spare = { name: '', code: '' }, ...others] = script.codes;
    const codes = others.map(({ code }) => code);
    this.spareGuest = spare;
    this.#publish = context.publish;
    this.phones = new Phones(this.writer, {
      ...context,
      send: (command) => context.send(command).finally(() => this.phones.follow()),
      sendAsStaff: (device, request) =>
        context.sendAsStaff(device, request).finally(() => this.phones.follow()),
      otherAddresses: () => [],
      choices: () => this.choices(),
      tellLaptops: () => undefined,
    });

    const tap = (): void => {
      if (this.#isStopped) return;
      context.after(TAP_MS, tap);
      const { host, shown } = this.phones;
      if (host && shown) void playAlong(host, this.writer.requireOpen(), shown, codes, world);
    };
    const play = async (): Promise<void> => {
      for await (const { ms, words } of script.steps()) {
        this.words = words;
        this.phones.follow();
        context.publish();
        await new Promise<void>((resolve) => context.after(ms, resolve));
        if (this.#isStopped) return;
      }
    };
    context.after(0, () => {
      tap();
      play().catch(
        (error: unknown) => this.#isStopped || context.log.error('The rehearsal failed', error),
      );
    });
  }

  /** The clock's presses come this way, since the router lets no dealer touch a rehearsal. */
  async press(command: Command): Promise<Reply<unknown>> {
    const reply = replyWith(() => this.writer.apply(command));
    this.phones.follow();
    this.#publish();
    return reply;
  }

  /** Each job's code holds for as long as the rehearsal runs. There are none until phones are being served. */
  staffCodes(): ReadonlyMap<StaffJob, string> {
    const invitations = this.phones.staff?.invitations;
    if (!invitations) return new Map();
    return (this.#staffCodes ??= new Map(
      STAFF_JOBS.map((job) => [job, invitations.addStanding(job)]),
    ));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.phones.stop();
    this.#store.close();
  }
}
