import { Refused } from '../contract/refusal.ts';
import { EVENING_TOPICS, type EveningTopic, type Revisions } from '../contract/topics.ts';
import type { Change, Context } from './change.ts';
import { awayAfter } from './chips/away.ts';
import { requireSolvent } from './chips/solvency.ts';
import { decide, isOwnCommand, type AnyCommand, type OwnCommand } from './commands.ts';
import { commitOf, topicsOf } from './commit.ts';
import type { Evening } from './evening.ts';
import type { History } from './history/history.ts';
import { newEvening } from './lifecycle.ts';
import { requireHeld } from './live/holds.ts';
import { adoptWelcome, type Joining } from './live/joining.ts';
import { replaceTrial } from './live/trial.ts';
import { requireStored } from './objections.ts';
import { answerFrom, type EveningQuestion } from './questions.ts';
import type { Store } from './store.ts';
import { isTableCommand } from './table/commands.ts';
import { adoptFile } from './transfer/opening.ts';
import { newsAfter, NO_NEWS, type News } from './views/news.ts';
import type { World } from './world.ts';

/** For this long after a live evening is closed, its laptops still look for each other when they start. */
const LINGERING_MS = 30 * 24 * 3_600_000;

/** Counted across writers, so that no revision of a restored evening equals one from before. */
let revision = 0;

const revised = (topics: readonly EveningTopic[]): Partial<Revisions> =>
  Object.fromEntries(topics.map((topic) => [topic, ++revision]));

const OPENERS = ['start-session', 'reopen-session', 'open-file'] as const;

const opensAnEvening = (
  command: AnyCommand,
): command is AnyCommand & { type: (typeof OPENERS)[number] } =>
  OPENERS.some((type) => type === command.type);

/** Throws a refusal unless the sender may do this to the evening as it stands. */
export type Admit = (evening: Evening, context: Context) => void;

/** Holds the open evening, and is the one write path: decide, check, commit, and only then remember. */
export class EveningWriter {
  readonly store: Store;
  /** The evening that was last closed, until another is opened. */
  closed: Evening | null = null;
  readonly #world: World;
  readonly #onCommit: () => void;
  #evening: Evening | null;
  #news = NO_NEWS;
  /** A closed evening whose other laptops may still be heard from. It is not on show, unless it is `closed` too. */
  #lingering: Evening | null = null;
  #revisions = revised(EVENING_TOPICS) as Revisions;

  constructor(store: Store, world: World, onCommit = (): void => undefined) {
    this.store = store;
    this.#world = world;
    this.#onCommit = onCommit;
    const open = store.openEveningId();
    this.#evening = open ? this.#load(open) : null;
    const lingering = open ? undefined : store.lastLiveEveningId(world.now() - LINGERING_MS);
    if (lingering) this.#lingering = this.#load(lingering);
  }

  /** `null` between evenings. */
  get evening(): Evening | null {
    return this.#evening;
  }

  /** The evening that is shared with other laptops: the open one, or between evenings the last. */
  get liveEvening(): Evening | null {
    const evening = this.#evening ?? this.#lingering;
    return evening?.live ? evening : null;
  }

  get news(): News {
    return this.#news;
  }

  get revisions(): Revisions {
    return this.#revisions;
  }

  requireOpen(): Evening {
    if (!this.#evening) throw new Refused('wrong-moment', 'Start or reopen an evening first.');
    return this.#evening;
  }

  /**
   * Gives what it changed, or throws a refusal. One that has been applied before changes nothing.
   * `anyway`, it may spend the chips of a guest whom another laptop holds.
   */
  apply(command: AnyCommand, admit?: Admit, anyway = false): Change | null {
    if (this.store.hasApplied(command.id)) return null;
    const write = (): Written => this.#write(this.#stateFor(command), command, admit, anyway);
    // An evening that is being opened may first be brought back, adopted or upgraded.
    const isAtHand =
      this.#evening ??
      (!opensAnEvening(command) && 'evening' in command && this.#isLingering(command.evening));
    return this.#remember(isAtHand ? write() : this.store.atomically(write));
  }

  act(command: OwnCommand, evening?: string): Change | null {
    return this.apply({ ...command, id: this.#world.newId(), ...(evening && { evening }) });
  }

  /** The open evening goes on under a new id, with none of its play or money. */
  clearTrial(): void {
    this.#replaceOpen(() => {
      const [trial, empty] = replaceTrial(this.store, this.#world, this.requireOpen());
      return [empty, { type: 'after-trial', trial }];
    });
  }

  /** In place of this laptop's copy of the evening, or of its trial run, even if that is open. */
  join(joining: Joining): void {
    this.#replaceOpen(() => [
      adoptWelcome(this.store, this.#world, joining),
      { type: 'join-live', ...joining },
    ]);
  }

  /** For what is stored beside the evening, and changes an answer all the same. */
  revise(topic: EveningTopic): void {
    this.#revisions = { ...this.#revisions, ...revised([topic]) };
  }

  /** It is gone from the database. */
  forget(eveningId: string): void {
    this.closed = null;
    if (this.#isLingering(eveningId)) this.#lingering = null;
  }

  #replaceOpen(replace: () => [Evening, OwnCommand]): void {
    this.#remember(
      this.store.atomically(() => {
        const [empty, command] = replace();
        return this.#write(empty, { ...command, id: this.#world.newId() });
      }),
    );
  }

  #isLingering(eveningId: string | undefined): boolean {
    return eveningId !== undefined && eveningId === this.#lingering?.id;
  }

  #remember({ before, after, change, topics }: Written): Change | null {
    const { id, open } = after;
    // A payment to some other closed evening does not put that one on the projector.
    if (open || before.open || id === this.closed?.id) this.closed = open ? null : after;
    if (open || before.open || this.#isLingering(id)) this.#lingering = open ? null : after;
    this.#evening = open ? after : null;
    this.#news = open ? newsAfter(this.#news, before, after, change ?? {}) : NO_NEWS;
    this.#revisions = { ...this.#revisions, ...revised(topics) };
    return change;
  }

  answer(question: EveningQuestion): unknown {
    const answer = (evening: Evening): unknown => answerFrom(evening, question, this.context);
    const named = 'evening' in question && question.evening;
    return named ? this.read(named, answer) : answer(this.requireOpen());
  }

  /** The open evening is read from memory, so that its totals still come out of a damaged database. */
  read<Value>(eveningId: string, look: (evening: Evening, history: History) => Value): Value {
    const evening = this.#evening ?? this.#lingering;
    return evening?.id === eveningId
      ? look(evening, this.store.history)
      : this.store.read(eveningId, look);
  }

  /** For what is read of the evening besides its state. */
  get context(): Context {
    return { world: this.#world, records: this.store.records, history: this.store.history };
  }

  #stateFor(command: AnyCommand): Evening {
    const named = 'evening' in command ? command.evening : undefined;
    const isForOpenEvening = !named || named === this.#evening?.id;
    if (!opensAnEvening(command) && isForOpenEvening) return this.requireOpen();
    if (this.#evening)
      throw new Refused('wrong-moment', `${this.#evening.settings.title} is open. Close it first.`);
    if (!opensAnEvening(command))
      return (this.#isLingering(named) && this.#lingering) || this.#load(named ?? '');
    const { type } = command;
    if (type === 'reopen-session') return this.#load(command.evening);
    if (type === 'open-file')
      return adoptFile(this.store, this.#world, command, (id) => this.#load(id));
    const like = command.like === undefined ? undefined : this.read(command.like, (it) => it);
    return newEvening(command.settings, this.#world, like);
  }

  /** An evening as an older version left it is brought up to date first. */
  #load(eveningId: string): Evening {
    const evening = this.store.load(eveningId);
    if (evening.live ?? this.store.records.any(eveningId)) return evening;
    const write = (command: OwnCommand): Written =>
      this.#write(evening, { ...command, id: this.#world.newId() });
    this.store.atomically(() => {
      write({ type: 'add-older-records', file: requireStored(this.store.file(eveningId)) });
      for (const { id } of evening.guests.all()) write({ type: 'recount', guest: id });
    });
    return evening;
  }

  #write(before: Evening, command: AnyCommand, admit?: Admit, anyway = false): Written {
    const evening = before;
    if ('turn' in command && command.turn !== evening.table.turn)
      throw new Refused('stale', 'The table had moved on, so that press was not counted.');
    const context = this.context;
    const change = decide(evening, command, context);
    if (!change) return { before, after: before, change, topics: [] };

    const decided = commitOf(before, command, change, context);
    const { guests, commands } = decided.rows;
    const entries = commands.flatMap((each) => each.entries).filter(({ final }) => !final);
    const balances = evening.guests.after(entries, guests);
    // What has happened at another laptop stands, even if it overdraws a guest.
    if (!change.received) requireSolvent(evening.guests, balances);
    // After those, so that nobody is asked for the PIN only to be refused for something else.
    admit?.(evening, context);
    const atTable = isTableCommand(command);
    const commit = isOwnCommand(command)
      ? decided
      : requireHeld(before, {
          commit: decided,
          balances,
          atTable,
          anyway,
          isReceived: Boolean(change.received),
        });
    const away = awayAfter(evening, commit.rows, context.records);
    this.store.commit(commit);

    const topics = topicsOf(commit, balances);
    evening.guests.enter(guests, balances);
    evening.guests.enterAway(away);
    this.#onCommit();
    return { before, after: commit.after, change, topics };
  }
}

interface Written {
  readonly before: Evening;
  readonly after: Evening;
  readonly change: Change | null;
  readonly topics: readonly EveningTopic[];
}
