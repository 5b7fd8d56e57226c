import type { NetworkChoices } from '../../contract/laptops/laptop-network.ts';
import { replyWith } from '../../contract/refusal.ts';
import type { TableGame } from '../../contract/room-round/views.ts';
import type { World } from '../../core/world.ts';
import { EveningWriter } from '../../evening/writer.ts';
import { openDatabase } from '../../storage/database.ts';
import { sqliteStore } from '../../storage/sqlite-store.ts';
import type { PhonesContext } from '../phones/context.ts';
import { Phones } from '../phones/phones.ts';
import { playAlong } from './made-up-crowd.ts';
import { Script } from './script.ts';

const TAP_MS = 400;

/** An evening that deals itself: the real writer and the real phones, on a database in memory. */
export class Rehearsal {
  readonly writer: EveningWriter;
  readonly phones: Phones;
  /** A guest whom no made-up phone plays. */
  readonly spareGuest: { readonly name: string; readonly code: string };
  /** Where real phones may join, or `null` if they may not. */
  choices: NetworkChoices | null = null;
  /** These words say what is happening in the made-up evening. */
  words = '';
  readonly #store = sqliteStore(() => openDatabase(':memory:'));
  #isStopped = false;

  /** Without a `game`, the evening has rounds of each. */
  constructor(
    world: World,
    context: Omit<
      PhonesContext,
      'choices' | 'tellLaptops' | 'press' | 'isOnShow' | 'otherAddresses'
    >,
    game?: TableGame,
  ) {
    this.writer = new EveningWriter(this.#store, world);
    const script = new Script(this.writer, context.oddsService, game);
    const [spare = { name: '', code: '' }, ...others] = script.codes;
    const codes = others.map(({ code }) => code);
    this.spareGuest = spare;
    this.phones = new Phones(this.writer, {
      ...context,
      send: (command) => context.send(command).finally(() => this.phones.follow()),
      press: async (command) => {
        const reply = replyWith(() => this.writer.apply(command));
        this.phones.follow();
        context.publish();
        return reply;
      },
      isOnShow: () => true,
      otherAddresses: () => [],
      choices: () => this.choices,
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

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.phones.stop();
    this.#store.close();
  }
}
